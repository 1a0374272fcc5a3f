import Aura from '@primeuix/themes/aura';
import 'primeicons/primeicons.css';
import { ar } from 'primelocale/js/ar.js';
import { en } from 'primelocale/js/en.js';
import { zh_CN as zh } from 'primelocale/js/zh_CN.js';
import {
  AutoComplete,
  Button,
  Column,
  ConfirmationService,
  ConfirmDialog,
  DataTable,
  DatePicker,
  Dialog,
  InputNumber,
  InputText,
  Menu,
  Message,
  MultiSelect,
  RadioButton,
  Select,
  Tab,
  TabList,
  TabPanel,
  TabPanels,
  Tabs,
  Tag,
  Toast,
  ToastService,
  ToggleSwitch,
  useConfirm,
  useToast,
} from 'primevue';
import PrimeVue from 'primevue/config';
import { computed, createApp, ref } from 'vue';
import { actions, language, matchingOwners, t, toDate, toDay } from '../shared/screen.mjs';
import { useScreen } from '../shared/vue.mjs';

const app = createApp({
  components: {
    AutoComplete,
    Button,
    Column,
    ConfirmDialog,
    DataTable,
    DatePicker,
    Dialog,
    InputNumber,
    InputText,
    Menu,
    Message,
    MultiSelect,
    RadioButton,
    Select,
    Tab,
    TabList,
    TabPanel,
    TabPanels,
    Tabs,
    Tag,
    Toast,
    ToggleSwitch,
  },
  setup() {
    const screen = useScreen();
    const toast = useToast();
    const confirm = useConfirm();
    actions.start((severity, summary) => toast.add({ severity, summary, life: 3000 }));
    return {
      ...screen,
      matchingOwners,
      owners: ref([]),
      tones: { open: 'info', paid: 'success', shipped: 'secondary', overdue: 'danger' },
      menuItems: ['refresh', 'archivePaid'].map((name) => ({ label: t[name], command: actions[name] })),
      due: computed({ get: () => toDate(screen.form.dueDate), set: (date) => actions.set('dueDate', toDay(date)) }),
      sort: ({ sortOrder }) => actions.sort(sortOrder && (sortOrder > 0 ? 'asc' : 'desc')),
      remove: (row) =>
        confirm.require({
          header: t.deleteOrder,
          message: actions.askDelete(row),
          acceptProps: { label: t.delete, severity: 'danger' },
          rejectProps: { label: t.cancel, severity: 'secondary' },
          accept: actions.confirmDelete,
          reject: actions.cancelDelete,
        }),
    };
  },
  template: `
    <main style="padding: 0 20px">
      <h1>{{ t.orders }}</h1>
      <Tabs :value="state.tab" @update:value="actions.showTab">
        <TabList><Tab value="orders">{{ t.orders }}</Tab><Tab value="summary">{{ t.summary }}</Tab></TabList>
        <TabPanels>
          <TabPanel value="orders">
            <form style="display: flex; gap: 8px; align-items: center" @submit.prevent="actions.search">
              <InputText :placeholder="t.keyword" :model-value="state.keyword" @update:model-value="actions.type" />
              <Button type="submit" icon="pi pi-search" severity="secondary" :label="t.search" />
              <label for="filter">{{ t.statusFilter }}</label>
              <Select label-id="filter" option-label="label" option-value="value" :options="options.filter"
                :model-value="state.query.status" @update:model-value="actions.filter" />
              <Button icon="pi pi-plus" :label="t.newOrder" @click="actions.create" />
              <Button icon="pi pi-angle-down" icon-pos="right" severity="secondary" :label="t.more" aria-haspopup="true" aria-controls="more"
                @click="$refs.menu.toggle($event)" />
              <Menu id="more" ref="menu" popup :model="menuItems" />
            </form>
            <DataTable lazy paginator removable-sort size="small" data-key="id" :value="state.rows" :total-records="state.total"
              :first="(state.query.page - 1) * state.query.pageSize" :rows="state.query.pageSize" :rows-per-page-options="options.pageSize"
              @page="actions.changeQuery({ page: $event.page + 1, pageSize: $event.rows })" @sort="sort">
              <Column field="number" :header="t.number" />
              <Column field="customer" :header="t.customer" />
              <Column :header="t.status">
                <template #body="{ data }"><Tag :severity="tones[data.status]" :value="data.statusText" /></template>
              </Column>
              <Column field="amountText" sortable :header="t.amount" />
              <Column field="dueDate" :header="t.dueDate" />
              <Column :header="t.actions">
                <template #body="{ data }">
                  <Button text size="small" :label="t.edit" @click="actions.edit(data)" />
                  <Button text size="small" severity="danger" :label="t.delete" @click="remove(data)" />
                </template>
              </Column>
              <template #empty>{{ t.handWritten.empty }}</template>
            </DataTable>
          </TabPanel>
          <TabPanel value="summary">
            <dl><template v-for="(value, name) in state.summary" :key="name"><dt>{{ t[name] }}</dt><dd>{{ value }}</dd></template></dl>
          </TabPanel>
        </TabPanels>
      </Tabs>
      <Dialog modal :header="state.title" :visible="state.open" style="width: 32rem" @update:visible="actions.close">
        <form id="order" novalidate style="display: grid; grid-template-columns: 8rem 1fr; gap: 16px; align-items: center"
          @submit.prevent="actions.save()">
          <label for="customer">{{ t.customer }}</label>
          <div>
            <InputText id="customer" v-model="form.customer" fluid required :invalid="Boolean(state.error)" />
            <Message v-if="state.error" severity="error" size="small" variant="simple">{{ state.error }}</Message>
          </div>
          <label for="amount">{{ t.amount }}</label>
          <InputNumber v-model="form.amount" input-id="amount" :use-grouping="false" :max-fraction-digits="10" />
          <label for="status">{{ t.status }}</label>
          <Select v-model="form.status" label-id="status" option-label="label" option-value="value" :options="options.status" />
          <label for="labels">{{ t.labels }}</label>
          <MultiSelect v-model="form.labels" input-id="labels" option-label="label" option-value="value" :options="options.labels" />
          <label for="owner">{{ t.owner }}</label>
          <AutoComplete v-model="form.owner" input-id="owner" dropdown force-selection :suggestions="owners"
            @complete="owners = matchingOwners($event.query)" />
          <label for="dueDate">{{ t.dueDate }}</label>
          <DatePicker v-model="due" input-id="dueDate" />
          <label for="urgent">{{ t.urgent }}</label>
          <ToggleSwitch v-model="form.urgent" input-id="urgent" />
          <span>{{ t.channel }}</span>
          <div style="display: flex; gap: 8px; align-items: center">
            <template v-for="{ value, label } in options.channel" :key="value">
              <RadioButton v-model="form.channel" name="channel" :input-id="value" :value="value" />
              <label :for="value">{{ label }}</label>
            </template>
          </div>
        </form>
        <template #footer>
          <Button severity="secondary" :label="t.cancel" @click="actions.close" />
          <Button type="submit" form="order" :label="t.save" />
        </template>
      </Dialog>
      <ConfirmDialog />
      <Toast />
    </main>`,
});

app
  .use(PrimeVue, { theme: { preset: Aura }, locale: { en, zh, ar }[language] })
  .use(ToastService)
  .use(ConfirmationService)
  .mount('#app');
