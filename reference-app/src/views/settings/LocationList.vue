<script setup>
import { ref } from 'vue';
import { can, loadSession } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import LoadState from '../../components/LoadState.vue';
import TextField from '../../components/TextField.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import { showToast } from '../../toast';

const locations = useResource(() => http.get('/api/locations'));
const form = ref(null);

function edit(location) {
  form.value = { id: location?.id, name: location?.name ?? '', code: location?.code ?? '', address: location?.address ?? '' };
}

async function save() {
  const { id, name, code, address } = form.value;
  const body = { name: name.trim(), code: code.trim(), address: address.trim() };
  if (id) await http.put(`/api/locations/${id}`, body);
  else await http.post('/api/locations', body);
  await loadSession();
  showToast('Location saved.');
  locations.reload();
}
</script>

<template>
  <div class="page-header">
    <h1>Locations</h1>
    <button v-if="can('location:create')" class="btn btn-primary" @click="edit(null)">Add location</button>
  </div>
  <div class="panel">
    <LoadState v-slot="{ data }" :resource="locations">
      <p v-if="!data.items.length" class="placeholder">No locations yet.</p>
      <div v-else class="table-scroll">
        <table class="table">
          <thead><tr><th>Name</th><th>Code</th><th>Address</th><th class="row-actions">Actions</th></tr></thead>
          <tbody>
            <tr v-for="location in data.items" :key="location.id">
              <td><strong>{{ location.name }}</strong></td>
              <td><span class="badge">{{ location.code }}</span></td>
              <td>{{ location.address }}</td>
              <td class="row-actions">
                <button v-if="can('location:edit')" class="btn btn-small" @click="edit(location)">Edit</button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </LoadState>
  </div>
  <FormDialog v-if="form" :title="form.id ? 'Edit location' : 'Add location'" submit-label="Save" :action="save" @close="form = null">
    <TextField v-model="form.name" label="Name" name="name" required minlength="2" maxlength="40" />
    <TextField v-model="form.code" label="Code" name="code" required pattern="[A-Z]{3}" title="Use three capital letters." />
    <TextField v-model="form.address" label="Address" name="address" maxlength="80" />
  </FormDialog>
</template>
