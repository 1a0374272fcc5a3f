import Aura from '@primeuix/themes/aura';
import dayjs from 'dayjs';
import { Button, DatePicker, InputText, Tree } from 'primevue';
import PrimeVue from 'primevue/config';
import { createApp } from 'vue';
import { mountEditor } from '../../shared/editor.mjs';
import { RIGHTS, save, shift } from '../../shared/shift.mjs';

const isGiven = ({ key }) => shift.rights.includes(key);
const branches = RIGHTS.filter(({ children }) => children.some(isGiven));

createApp({
  components: { Button, DatePicker, InputText, Tree },
  data: () => ({
    RIGHTS,
    title: shift.title,
    start: dayjs(`${shift.from}T${shift.start}`).toDate(),
    period: [shift.from, shift.to].map((day) => dayjs(day).toDate()),
    ticked: Object.fromEntries([
      ...shift.rights.map((key) => [key, { checked: true }]),
      ...branches.map(({ key, children }) => [key, children.every(isGiven) ? { checked: true } : { partialChecked: true }]),
    ]),
  }),
  mounted() {
    this.notes = mountEditor(this.$refs.notes, shift.notes);
  },
  methods: {
    send() {
      save({
        title: this.title,
        notes: this.notes(),
        start: this.start && dayjs(this.start).format('HH:mm'),
        period: this.period?.map((day) => day && dayjs(day).format('YYYY-MM-DD')),
        rights: Object.keys(this.ticked).filter((key) => this.ticked[key].checked),
      });
    },
  },
  template: `
    <main style="padding: 20px">
      <h1>Shift</h1>
      <form style="display: grid; gap: 8px; max-width: 400px" @submit.prevent="send">
        <label for="title">Title</label><InputText id="title" v-model="title" />
        <label for="start">Start</label><DatePicker v-model="start" input-id="start" time-only hour-format="12" />
        <label for="period">Period</label><DatePicker v-model="period" input-id="period" selection-mode="range" />
        <label id="rights">Rights</label>
        <Tree v-model:selection-keys="ticked" :value="RIGHTS" selection-mode="checkbox" :expanded-keys="{ stock: true, till: true }" aria-labelledby="rights" />
        <label>Notes</label><div ref="notes" style="display: flex; flex-direction: column" />
        <Button type="submit" label="Save" />
      </form>
      <p id="result" role="status" />
    </main>`,
})
  .use(PrimeVue, { theme: { preset: Aura } })
  .mount('#app');
