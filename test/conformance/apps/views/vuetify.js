import '@mdi/font/css/materialdesignicons.css';
import 'vuetify/styles';
import { computed, createApp, ref } from 'vue';
import { createVuetify } from 'vuetify';
import * as components from 'vuetify/components';
import { VDateInput } from 'vuetify/labs/VDateInput';
import { ar, en, zhHans } from 'vuetify/locale';
import { actions, language, t, toDate, toDay } from '../shared/screen.mjs';
import { useScreen } from '../shared/vue.mjs';

const headers = ['number', 'customer', 'status', 'amount', 'dueDate', 'actions'].map((key) => ({
  key,
  title: t[key],
  sortable: key === 'amount',
}));
const toast = ref({ open: false });

const app = createApp({
  setup() {
    const screen = useScreen();
    const order = computed(() => screen.state.value.query.order);
    return {
      ...screen,
      headers,
      toast,
      tones: { open: 'primary', paid: 'success', overdue: 'error' },
      sortBy: computed({
        get: () => (order.value ? [{ key: 'amount', order: order.value }] : []),
        set: ([first]) => actions.sort(first?.order),
      }),
      due: computed({ get: () => toDate(screen.form.dueDate), set: (date) => actions.set('dueDate', toDay(date)) }),
    };
  },
  template: `
    <v-app><v-main><v-container fluid>
      <h1>{{ t.orders }}</h1>
      <v-tabs :model-value="state.tab" @update:model-value="actions.showTab">
        <v-tab value="orders">{{ t.orders }}</v-tab>
        <v-tab value="summary">{{ t.summary }}</v-tab>
      </v-tabs>
      <v-tabs-window :model-value="state.tab">
        <v-tabs-window-item value="orders">
          <v-form class="d-flex align-center ga-3 py-3" @submit.prevent="actions.search">
            <v-text-field hide-details :placeholder="t.keyword" :model-value="state.keyword" @update:model-value="actions.type" />
            <v-btn type="submit" prepend-icon="mdi-magnify">{{ t.search }}</v-btn>
            <v-select hide-details item-title="label" :label="t.statusFilter" :items="options.filter"
              :model-value="state.query.status" @update:model-value="actions.filter" />
            <v-btn color="primary" prepend-icon="mdi-plus" @click="actions.create">{{ t.newOrder }}</v-btn>
            <v-menu>
              <template #activator="{ props }"><v-btn v-bind="props" append-icon="mdi-menu-down">{{ t.more }}</v-btn></template>
              <v-list>
                <v-list-item :title="t.refresh" @click="actions.refresh" />
                <v-list-item :title="t.archivePaid" @click="actions.archivePaid" />
              </v-list>
            </v-menu>
          </v-form>
          <v-data-table-server v-model:sort-by="sortBy" density="comfortable" :headers="headers" :items="state.rows" :items-length="state.total"
            :page="state.query.page" :items-per-page="state.query.pageSize" :items-per-page-options="options.pageSize"
            @update:page="actions.goToPage" @update:items-per-page="actions.setPageSize">
            <template #item.status="{ item }"><v-chip size="small" :color="tones[item.status]">{{ item.statusText }}</v-chip></template>
            <template #item.amount="{ item }">{{ item.amountText }}</template>
            <template #item.actions="{ item }">
              <v-btn variant="text" size="small" @click="actions.edit(item)">{{ t.edit }}</v-btn>
              <v-btn variant="text" size="small" color="error" @click="actions.askDelete(item)">{{ t.delete }}</v-btn>
            </template>
          </v-data-table-server>
        </v-tabs-window-item>
        <v-tabs-window-item value="summary">
          <v-list><v-list-item v-for="(value, name) in state.summary" :key="name" :title="t[name]" :subtitle="value" /></v-list>
        </v-tabs-window-item>
      </v-tabs-window>
      <v-dialog :model-value="state.open" max-width="560" @update:model-value="actions.close">
        <v-card :title="state.title">
          <v-form @submit.prevent="actions.save()">
            <v-card-text class="py-0">
              <v-text-field v-model="form.customer" :label="t.customer" required :error-messages="state.error" />
              <v-text-field v-model="form.amount" type="number" :label="t.amount" />
              <v-select v-model="form.status" item-title="label" :label="t.status" :items="options.status" />
              <v-select v-model="form.labels" multiple chips item-title="label" :label="t.labels" :items="options.labels" />
              <v-autocomplete v-model="form.owner" clearable :label="t.owner" :items="options.owner" />
              <v-date-input v-model="due" :label="t.dueDate" />
              <v-switch v-model="form.urgent" hide-details color="primary" :label="t.urgent" />
              <v-radio-group v-model="form.channel" inline hide-details :label="t.channel">
                <v-radio v-for="option in options.channel" :key="option.value" v-bind="option" />
              </v-radio-group>
            </v-card-text>
            <v-card-actions>
              <v-spacer />
              <v-btn @click="actions.close">{{ t.cancel }}</v-btn>
              <v-btn type="submit" color="primary">{{ t.save }}</v-btn>
            </v-card-actions>
          </v-form>
        </v-card>
      </v-dialog>
      <v-dialog :model-value="state.confirming" max-width="400" @update:model-value="actions.cancelDelete">
        <v-card :title="t.deleteOrder" :text="state.question">
          <template #actions>
            <v-btn @click="actions.cancelDelete">{{ t.cancel }}</v-btn>
            <v-btn color="error" @click="actions.confirmDelete">{{ t.delete }}</v-btn>
          </template>
        </v-card>
      </v-dialog>
      <v-snackbar :key="toast.key" v-model="toast.open" :color="toast.kind" :text="toast.text" :timeout="3000" />
    </v-container></v-main></v-app>`,
});

const locale = { locale: language, messages: { en, zh: zhHans, ar } };
app.use(createVuetify({ components: { ...components, VDateInput }, locale })).mount('#app');
actions.start((kind, text) => (toast.value = { open: true, kind, text, key: performance.now() }));
