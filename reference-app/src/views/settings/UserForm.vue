<script setup>
import { reactive } from 'vue';
import { session } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import LoadState from '../../components/LoadState.vue';
import SelectField from '../../components/SelectField.vue';
import TextField from '../../components/TextField.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import { showToast } from '../../toast';

const { user } = defineProps({ user: { type: Object, default: null } });
const emit = defineEmits(['saved']);
const roles = useResource(() => http.get('/api/users/role-options'));
const form = reactive({
  name: user?.name ?? '',
  email: user?.email ?? '',
  roleId: user?.roleId ?? '',
  locationId: user?.locationId ?? '',
});

async function save() {
  const body = { name: form.name.trim(), email: form.email.trim(), roleId: Number(form.roleId), locationId: form.locationId || null };
  if (user) await http.put(`/api/users/${user.id}`, body);
  else await http.post('/api/users', body);
  showToast(user ? 'User saved.' : 'Invitation sent.');
  emit('saved');
}
</script>

<template>
  <FormDialog :title="user ? 'Edit user' : 'Invite user'" :submit-label="user ? 'Save' : 'Send invitation'" :action="save">
    <TextField v-model="form.name" label="Name" name="name" required minlength="2" maxlength="60" />
    <TextField v-model="form.email" label="Email" name="email" type="email" required maxlength="80" />
    <LoadState v-slot="{ data }" :resource="roles">
      <SelectField v-model="form.roleId" label="Role" name="roleId" required>
        <option value="">Choose a role</option>
        <option v-for="role in data.items" :key="role.id" :value="role.id">{{ role.name }}</option>
      </SelectField>
    </LoadState>
    <SelectField v-model="form.locationId" label="Location" name="locationId">
      <option value="">All locations</option>
      <option v-for="location in session.locations" :key="location.id" :value="location.id">{{ location.name }}</option>
    </SelectField>
  </FormDialog>
</template>
