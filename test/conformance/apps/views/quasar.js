import '@quasar/extras/material-icons/material-icons.css';
import {
  ClosePopup,
  Dialog,
  Notify,
  QBadge,
  QBtn,
  QBtnDropdown,
  QCard,
  QCardActions,
  QCardSection,
  QDate,
  QDialog,
  QForm,
  QIcon,
  QInput,
  QItem,
  QItemLabel,
  QItemSection,
  QList,
  QOptionGroup,
  QPopupProxy,
  QSelect,
  QTab,
  QTable,
  QTabPanel,
  QTabPanels,
  QTabs,
  QTd,
  QToggle,
  Quasar,
} from 'quasar';
import ar from 'quasar/lang/ar.js';
import en from 'quasar/lang/en-US.js';
import zh from 'quasar/lang/zh-CN.js';
import { computed, createApp, ref } from 'vue';
import { actions, language, matchingOwners, options, t } from '../shared/screen.mjs';
import { useScreen } from '../shared/vue.mjs';

const columns = ['number', 'customer', 'status', 'amount', 'dueDate', 'actions'].map((name) => ({
  name,
  label: t[name],
  field: name === 'amount' ? 'amountText' : name,
  align: 'left',
  sortable: name === 'amount',
}));

const app = createApp({
  setup() {
    const screen = useScreen();
    const owners = ref(options.owner);
    return {
      ...screen,
      columns,
      owners,
      tones: { open: 'primary', paid: 'positive', shipped: 'grey', overdue: 'negative' },
      filterOwners: (text, update) => update(() => (owners.value = matchingOwners(text))),
      pagination: computed(() => {
        const { query, total } = screen.state.value;
        return {
          page: query.page,
          rowsPerPage: query.pageSize,
          rowsNumber: total,
          sortBy: query.order && 'amount',
          descending: query.order === 'desc',
        };
      }),
      request: ({ pagination: { page, rowsPerPage, sortBy, descending } }) =>
        actions.changeQuery({ page, pageSize: rowsPerPage, order: sortBy ? (descending ? 'desc' : 'asc') : null }),
      remove: (row) =>
        Dialog.create({ title: t.deleteOrder, message: actions.askDelete(row), ok: t.delete, cancel: t.cancel })
          .onOk(actions.confirmDelete)
          .onCancel(actions.cancelDelete),
    };
  },
  template: `
    <main class="q-pa-md">
      <h1 class="text-h4 q-my-sm">{{ t.orders }}</h1>
      <q-tabs :model-value="state.tab" align="left" @update:model-value="actions.showTab">
        <q-tab name="orders" :label="t.orders" />
        <q-tab name="summary" :label="t.summary" />
      </q-tabs>
      <q-tab-panels :model-value="state.tab">
        <q-tab-panel name="orders">
          <q-form class="row items-center q-gutter-sm q-mb-md" @submit="actions.search">
            <q-input dense outlined :placeholder="t.keyword" :model-value="state.keyword" @update:model-value="actions.type" />
            <q-btn type="submit" icon="search" :label="t.search" />
            <q-select dense outlined emit-value map-options style="width: 180px" :label="t.statusFilter" :options="options.filter"
              :model-value="state.query.status" @update:model-value="actions.filter" />
            <q-btn color="primary" icon="add" :label="t.newOrder" @click="actions.create" />
            <q-btn-dropdown :label="t.more">
              <q-list>
                <q-item v-for="name in ['refresh', 'archivePaid']" :key="name" v-close-popup clickable @click="actions[name]()">
                  <q-item-section>{{ t[name] }}</q-item-section>
                </q-item>
              </q-list>
            </q-btn-dropdown>
          </q-form>
          <q-table row-key="id" :rows="state.rows" :columns="columns" :rows-per-page-options="options.pageSize"
            :pagination="pagination" @update:pagination="request({ pagination: $event })" @request="request">
            <template #body-cell-status="props">
              <q-td :props="props"><q-badge :color="tones[props.row.status]" :label="props.row.statusText" /></q-td>
            </template>
            <template #body-cell-actions="props">
              <q-td :props="props">
                <q-btn flat dense color="primary" :label="t.edit" @click="actions.edit(props.row)" />
                <q-btn flat dense color="negative" :label="t.delete" @click="remove(props.row)" />
              </q-td>
            </template>
          </q-table>
        </q-tab-panel>
        <q-tab-panel name="summary">
          <q-list v-if="state.summary">
            <q-item v-for="(value, name) in state.summary" :key="name">
              <q-item-section><q-item-label caption>{{ t[name] }}</q-item-label><q-item-label>{{ value }}</q-item-label></q-item-section>
            </q-item>
          </q-list>
        </q-tab-panel>
      </q-tab-panels>
      <q-dialog :model-value="state.open" @update:model-value="actions.close">
        <q-card style="width: 500px">
          <q-form novalidate @submit="actions.save()">
            <q-card-section class="text-h6">{{ state.title }}</q-card-section>
            <q-card-section>
              <q-input v-model="form.customer" :label="t.customer" required :error="Boolean(state.error)" :error-message="state.error" />
              <q-input v-model="form.amount" type="number" :label="t.amount" />
              <q-select v-model="form.status" emit-value map-options :label="t.status" :options="options.status" />
              <q-select v-model="form.labels" multiple use-chips emit-value map-options :label="t.labels" :options="options.labels" />
              <q-select v-model="form.owner" use-input fill-input hide-selected clearable input-debounce="0" :label="t.owner"
                :options="owners" @filter="filterOwners" />
              <q-input v-model="form.dueDate" mask="####-##-##" :label="t.dueDate">
                <template #append>
                  <q-icon name="event" class="cursor-pointer">
                    <q-popup-proxy ref="calendar" cover>
                      <q-date v-model="form.dueDate" mask="YYYY-MM-DD" no-unset @update:model-value="$refs.calendar.hide()" />
                    </q-popup-proxy>
                  </q-icon>
                </template>
              </q-input>
              <q-toggle v-model="form.urgent" :label="t.urgent" />
              <div>{{ t.channel }}</div>
              <q-option-group v-model="form.channel" inline :options="options.channel" />
            </q-card-section>
            <q-card-actions align="right">
              <q-btn v-close-popup flat :label="t.cancel" />
              <q-btn type="submit" color="primary" :label="t.save" />
            </q-card-actions>
          </q-form>
        </q-card>
      </q-dialog>
    </main>`,
});

app.use(Quasar, {
  lang: { en, zh, ar }[language],
  plugins: { Dialog, Notify },
  directives: { ClosePopup },
  components: {
    QBadge,
    QBtn,
    QBtnDropdown,
    QCard,
    QCardActions,
    QCardSection,
    QDate,
    QDialog,
    QForm,
    QIcon,
    QInput,
    QItem,
    QItemLabel,
    QItemSection,
    QList,
    QOptionGroup,
    QPopupProxy,
    QSelect,
    QTab,
    QTable,
    QTabPanel,
    QTabPanels,
    QTabs,
    QTd,
    QToggle,
  },
});
app.mount('#app');
actions.start((kind, message) => Notify.create({ type: kind === 'error' ? 'negative' : 'positive', message, timeout: 3000 }));
