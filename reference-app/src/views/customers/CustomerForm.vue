<script setup>
import { reactive } from 'vue';
import { session } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import SelectField from '../../components/SelectField.vue';
import TextField from '../../components/TextField.vue';
import { http } from '../../http';
import { showToast } from '../../toast';

const { customer } = defineProps({ customer: { type: Object, default: null } });
const emit = defineEmits(['saved']);
const form = reactive({
  name: customer?.name ?? '',
  email: customer?.email ?? '',
  phone: customer?.phone ?? '',
  stage: customer?.stage ?? 'prospect',
  locationId: customer?.locationId ?? '',
  creditLimit: customer?.creditLimit ?? 0,
});

async function save() {
  const body = { ...form, name: form.name.trim(), email: form.email.trim(), phone: form.phone.trim() };
  if (customer) await http.put(`/api/customers/${customer.id}`, body);
  else await http.post('/api/customers', body);
  showToast('Customer saved.');
  emit('saved');
}
</script>

<template>
  <FormDialog :title="customer ? 'Edit customer' : 'New customer'" submit-label="Save" :action="save">
    <TextField v-model="form.name" label="Name" name="name" required minlength="2" maxlength="60" />
    <TextField v-model="form.email" label="Email" name="email" type="email" required maxlength="80" />
    <TextField v-model="form.phone" label="Phone" name="phone" type="tel" pattern="[0-9 +\-]{7,20}" title="Use 7 to 20 digits." />
    <SelectField v-model="form.stage" label="Stage" name="stage">
      <option value="prospect">Prospect</option>
      <option value="client">Client</option>
    </SelectField>
    <SelectField v-model="form.locationId" label="Location" name="locationId" required>
      <option value="">Choose a location</option>
      <option v-for="location in session.locations" :key="location.id" :value="location.id">{{ location.name }}</option>
    </SelectField>
    <TextField v-model.number="form.creditLimit" label="Credit limit" name="creditLimit" type="number" required min="0" max="50000" />
  </FormDialog>
</template>
