<script setup>
import { ref } from 'vue';
import { can, loadSession } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import LoadState from '../../components/LoadState.vue';
import TextField from '../../components/TextField.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import { showToast } from '../../toast';

const roles = useResource(() => http.get('/api/roles'));
const form = ref(null);

function edit({ id, name, permissions }) {
  form.value = { id, name, permissions: [...permissions] };
}

async function save() {
  const permissions = roles.data.available.filter((permission) => form.value.permissions.includes(permission));
  await http.put(`/api/roles/${form.value.id}`, { name: form.value.name.trim(), permissions });
  await loadSession();
  showToast('Role saved.');
  roles.reload();
}
</script>

<template>
  <div class="page-header"><h1>Roles</h1></div>
  <div class="panel">
    <LoadState v-slot="{ data }" :resource="roles">
      <p v-if="!data.items.length" class="placeholder">No roles yet.</p>
      <div v-else class="table-scroll">
        <table class="table">
          <thead><tr><th>Name</th><th>Permissions</th><th>Users</th><th class="row-actions">Actions</th></tr></thead>
          <tbody>
            <tr v-for="role in data.items" :key="role.id">
              <td><strong>{{ role.name }}</strong></td>
              <td>{{ role.permissions.length }} of {{ data.available.length }}</td>
              <td>{{ role.users }}</td>
              <td class="row-actions"><button v-if="can('role:edit')" class="btn btn-small" @click="edit(role)">Edit</button></td>
            </tr>
          </tbody>
        </table>
      </div>
      <FormDialog v-if="form" title="Edit role" submit-label="Save" :action="save" @close="form = null">
        <TextField v-model="form.name" label="Name" name="name" required minlength="2" maxlength="30" />
        <fieldset class="checks">
          <legend>Permissions</legend>
          <label v-for="permission in data.available" :key="permission" class="check">
            <input v-model="form.permissions" type="checkbox" name="permissions" :value="permission"> {{ permission }}
          </label>
        </fieldset>
      </FormDialog>
    </LoadState>
  </div>
</template>
