import ElementUI from 'element-ui';
import en from 'element-ui/lib/locale/lang/en';
import 'element-ui/lib/theme-chalk/index.css';
import Vue from 'vue';
import { mountEditor } from '../../shared/editor.mjs';
import { firstValues, RIGHTS, save } from '../../shared/shift.mjs';

Vue.use(ElementUI, { locale: en.default });

new Vue({
  el: '#app',
  data: () => ({ form: firstValues(), RIGHTS }),
  mounted() {
    this.notes = mountEditor(this.$refs.notes, this.form.notes);
  },
  methods: {
    send() {
      save({ ...this.form, rights: this.$refs.tree.getCheckedKeys(), notes: this.notes() });
    },
  },
  template: `
    <el-main>
      <h1>Shift</h1>
      <el-form label-position="top" @submit.native.prevent="send">
        <el-form-item label="Title"><el-input v-model="form.title" /></el-form-item>
        <el-form-item label="Start"><el-time-picker v-model="form.start" format="HH:mm" value-format="HH:mm" /></el-form-item>
        <el-form-item label="Period"><el-date-picker v-model="form.period" type="daterange" value-format="yyyy-MM-dd" /></el-form-item>
        <el-form-item label="Rights">
          <el-tree ref="tree" :data="RIGHTS" node-key="key" show-checkbox default-expand-all :default-checked-keys="form.rights" />
        </el-form-item>
        <el-form-item label="Notes"><div ref="notes" style="line-height: normal" /></el-form-item>
        <el-button type="primary" native-type="submit">Save</el-button>
      </el-form>
      <p id="result" role="status" />
    </el-main>`,
});
