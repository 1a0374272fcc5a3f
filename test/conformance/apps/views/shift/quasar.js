import '@quasar/extras/material-icons/material-icons.css';
import { QBtn, QEditor, QForm, QIcon, QInput, QPopupProxy, QTime, QTree, Quasar } from 'quasar';
import { createApp } from 'vue';
import { firstValues, RIGHTS, save } from '../../shared/shift.mjs';

const textOf = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent.trim();

createApp({
  data: () => ({ form: firstValues(), RIGHTS }),
  methods: {
    send() {
      save({ ...this.form, notes: textOf(this.form.notes) });
    },
  },
  template: `
    <main class="q-pa-md" style="max-width: 500px">
      <h1 class="text-h4">Shift</h1>
      <q-form class="q-gutter-y-sm" @submit="send">
        <q-input v-model="form.title" label="Title" />
        <q-input v-model="form.start" label="Start" mask="time">
          <template #append>
            <q-icon name="access_time" class="cursor-pointer"><q-popup-proxy cover><q-time v-model="form.start" /></q-popup-proxy></q-icon>
          </template>
        </q-input>
        <div>Rights</div>
        <q-tree v-model:ticked="form.rights" :nodes="RIGHTS" node-key="key" tick-strategy="leaf" default-expand-all />
        <div>Notes</div>
        <q-editor v-model="form.notes" min-height="4rem" />
        <q-btn type="submit" color="primary" label="Save" />
      </q-form>
      <p id="result" role="status" />
    </main>`,
})
  .use(Quasar, { components: { QBtn, QEditor, QForm, QIcon, QInput, QPopupProxy, QTime, QTree } })
  .mount('#app');
