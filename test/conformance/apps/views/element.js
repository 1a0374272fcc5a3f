import ElementUI from 'element-ui';
import ar from 'element-ui/lib/locale/lang/ar';
import en from 'element-ui/lib/locale/lang/en';
import zh from 'element-ui/lib/locale/lang/zh-CN';
import 'element-ui/lib/theme-chalk/index.css';
import Vue from 'vue';
import { actions, getState, language, options, subscribe, t } from '../shared/screen.mjs';

// The locale packs are CommonJS modules, so each arrives wrapped in its exports.
Vue.use(ElementUI, { locale: { en, zh, ar }[language].default });

new Vue({
  el: '#app',
  data: () => ({
    t,
    options,
    actions,
    state: getState(),
    form: { ...getState().form },
    rules: { customer: [{ required: true, whitespace: true, message: t.customerRequired, trigger: 'change' }] },
    tones: { open: '', paid: 'success', shipped: 'info', overdue: 'danger' },
    orders: { ascending: 'asc', descending: 'desc' },
  }),
  watch: {
    'state.open'(open) {
      if (!open) return;
      // The number field shows null as 0, and stays empty only for undefined.
      this.form = { ...this.state.form, labels: [...this.state.form.labels], amount: this.state.form.amount ?? undefined };
      this.$nextTick(() => this.$refs.form?.clearValidate());
    },
  },
  created() {
    subscribe((state) => (this.state = state));
    actions.start((type, message) => this.$message({ type, message }));
  },
  methods: {
    save() {
      this.$refs.form.validate((valid) => valid && actions.save(this.form));
    },
    remove(row) {
      const settings = { type: 'warning', confirmButtonText: t.delete, cancelButtonText: t.cancel };
      this.$confirm(actions.askDelete(row), t.deleteOrder, settings).then(actions.confirmDelete, actions.cancelDelete);
    },
  },
  template: `
    <el-main>
      <h1>{{ t.orders }}</h1>
      <el-tabs :value="state.tab" @input="actions.showTab">
        <el-tab-pane :label="t.orders" name="orders">
          <el-form inline @submit.native.prevent="actions.search">
            <el-form-item><el-input :value="state.keyword" :placeholder="t.keyword" @input="actions.type" /></el-form-item>
            <el-form-item><el-button native-type="submit" icon="el-icon-search">{{ t.search }}</el-button></el-form-item>
            <el-form-item :label="t.statusFilter">
              <el-select :value="state.query.status" @change="actions.filter">
                <el-option v-for="option in options.filter" :key="option.value" v-bind="option" />
              </el-select>
            </el-form-item>
            <el-form-item><el-button type="primary" icon="el-icon-plus" @click="actions.create">{{ t.newOrder }}</el-button></el-form-item>
            <el-form-item>
              <el-dropdown @command="actions[$event]()">
                <el-button>{{ t.more }}<i class="el-icon-arrow-down el-icon--right"></i></el-button>
                <el-dropdown-menu slot="dropdown">
                  <el-dropdown-item command="refresh">{{ t.refresh }}</el-dropdown-item>
                  <el-dropdown-item command="archivePaid">{{ t.archivePaid }}</el-dropdown-item>
                </el-dropdown-menu>
              </el-dropdown>
            </el-form-item>
          </el-form>
          <el-table :data="state.rows" @sort-change="actions.sort(orders[$event.order])">
            <el-table-column prop="number" :label="t.number" />
            <el-table-column prop="customer" :label="t.customer" />
            <el-table-column :label="t.status">
              <template #default="{ row }"><el-tag :type="tones[row.status]">{{ row.statusText }}</el-tag></template>
            </el-table-column>
            <el-table-column prop="amountText" :label="t.amount" sortable="custom" />
            <el-table-column prop="dueDate" :label="t.dueDate" />
            <el-table-column :label="t.actions" width="220">
              <template #default="{ row }">
                <el-button size="mini" @click="actions.edit(row)">{{ t.edit }}</el-button>
                <el-button size="mini" type="danger" @click="remove(row)">{{ t.delete }}</el-button>
              </template>
            </el-table-column>
          </el-table>
          <el-pagination layout="total, sizes, prev, pager, next" :total="state.total" :current-page="state.query.page"
            :page-size="state.query.pageSize" :page-sizes="options.pageSize"
            @current-change="actions.goToPage" @size-change="actions.setPageSize" />
        </el-tab-pane>
        <el-tab-pane :label="t.summary" name="summary">
          <el-descriptions v-if="state.summary" :colon="false">
            <el-descriptions-item :label="t.count">{{ state.summary.count }}</el-descriptions-item>
            <el-descriptions-item :label="t.total">{{ state.summary.total }}</el-descriptions-item>
          </el-descriptions>
        </el-tab-pane>
      </el-tabs>
      <el-dialog :title="state.title" :visible="state.open" top="4vh" @update:visible="actions.close">
        <el-form ref="form" :model="form" :rules="rules" label-width="120px">
          <el-form-item :label="t.customer" prop="customer"><el-input v-model="form.customer" /></el-form-item>
          <el-form-item :label="t.amount" prop="amount"><el-input-number v-model="form.amount" /></el-form-item>
          <el-form-item :label="t.status" prop="status">
            <el-select v-model="form.status"><el-option v-for="option in options.status" :key="option.value" v-bind="option" /></el-select>
          </el-form-item>
          <el-form-item :label="t.labels" prop="labels">
            <el-select v-model="form.labels" multiple>
              <el-option v-for="option in options.labels" :key="option.value" v-bind="option" />
            </el-select>
          </el-form-item>
          <el-form-item :label="t.owner" prop="owner">
            <el-select v-model="form.owner" filterable clearable>
              <el-option v-for="owner in options.owner" :key="owner" :value="owner" :label="owner" />
            </el-select>
          </el-form-item>
          <el-form-item :label="t.dueDate" prop="dueDate"><el-date-picker v-model="form.dueDate" value-format="yyyy-MM-dd" /></el-form-item>
          <el-form-item :label="t.urgent" prop="urgent"><el-switch v-model="form.urgent" /></el-form-item>
          <el-form-item :label="t.channel" prop="channel">
            <el-radio-group v-model="form.channel">
              <el-radio v-for="option in options.channel" :key="option.value" :label="option.value">{{ option.label }}</el-radio>
            </el-radio-group>
          </el-form-item>
        </el-form>
        <template #footer>
          <el-button @click="actions.close">{{ t.cancel }}</el-button>
          <el-button type="primary" @click="save">{{ t.save }}</el-button>
        </template>
      </el-dialog>
    </el-main>`,
});
