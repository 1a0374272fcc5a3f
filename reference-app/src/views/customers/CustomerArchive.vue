<script setup>
import FormDialog from '../../components/FormDialog.vue';
import { http } from '../../http';
import { showToast } from '../../toast';

const { customer } = defineProps({ customer: { type: Object, required: true } });
const emit = defineEmits(['saved']);

async function archive() {
  await http.post(`/api/customers/${customer.id}/archive`);
  showToast('Customer archived.');
  emit('saved');
}

async function restore() {
  await http.post(`/api/customers/${customer.id}/restore`);
  showToast('Customer restored.');
  emit('saved');
}
</script>

<template>
  <FormDialog v-if="customer.archived" title="Restore customer" submit-label="Restore" :action="restore">
    <p>{{ customer.name }} will return to the customer list.</p>
  </FormDialog>
  <FormDialog v-else title="Archive customer" submit-label="Archive" :action="archive" danger>
    <p>{{ customer.name }} will leave the customer list. You can restore it later.</p>
  </FormDialog>
</template>
