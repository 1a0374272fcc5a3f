<script setup>
import { ref } from 'vue';
import { can } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import FormGroup from '../../components/FormGroup.vue';
import LoadState from '../../components/LoadState.vue';
import { useResource } from '../../composables/useResource';
import { formatDate, formatSize } from '../../format';
import { http } from '../../http';
import { showToast } from '../../toast';

const { customer } = defineProps({ customer: { type: Object, required: true } });
const files = useResource(() => http.get(`/api/customers/${customer.id}/files`));
const uploading = ref(false);
const chosen = ref(null);
const deleting = ref(null);

async function upload() {
  const body = new FormData();
  body.append('file', chosen.value);
  await http.post(`/api/customers/${customer.id}/files`, body);
  showToast('File uploaded.');
  files.reload();
}

async function remove() {
  await http.delete(`/api/customers/${customer.id}/files/${deleting.value.id}`);
  showToast('File deleted.');
  files.reload();
}
</script>

<template>
  <section class="panel">
    <div class="panel-title">
      <h2>Files</h2>
      <button v-if="can('file:upload')" class="btn btn-small btn-primary" @click="uploading = true">Upload file</button>
    </div>
    <LoadState v-slot="{ data }" :resource="files">
      <p v-if="!data.items.length" class="placeholder">No files yet.</p>
      <div v-else class="table-scroll">
        <table class="table">
          <thead><tr><th>Name</th><th>Size</th><th>Added</th><th class="row-actions">Actions</th></tr></thead>
          <tbody>
            <tr v-for="file in data.items" :key="file.id">
              <td>
                <a v-if="file.name" :href="`/api/customers/${customer.id}/files/${file.id}`" download>{{ file.name }}</a>
                <em v-else class="muted">File not available</em>
              </td>
              <td>{{ formatSize(file.size) }}</td>
              <td>{{ formatDate(file.addedOn) }}</td>
              <td class="row-actions">
                <button v-if="can('file:delete')" class="btn btn-small" @click="deleting = file">Delete</button>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </LoadState>
    <FormDialog v-if="uploading" title="Upload file" submit-label="Upload" :action="upload" @close="uploading = false">
      <FormGroup v-slot="{ field }" label="File" name="file">
        <input v-bind="field" class="input" type="file" required @change="chosen = $event.target.files[0]">
      </FormGroup>
    </FormDialog>
    <FormDialog v-if="deleting" title="Delete file" submit-label="Delete" :action="remove" danger @close="deleting = null">
      <p>This file will be deleted for good.</p>
    </FormDialog>
  </section>
</template>
