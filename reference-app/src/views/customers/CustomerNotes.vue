<script setup>
import { ref } from 'vue';
import { can } from '../../auth';
import FormDialog from '../../components/FormDialog.vue';
import FormGroup from '../../components/FormGroup.vue';
import LoadState from '../../components/LoadState.vue';
import TextField from '../../components/TextField.vue';
import ValidatedForm from '../../components/ValidatedForm.vue';
import { useLeaveGuard } from '../../composables/useLeaveGuard';
import { useResource } from '../../composables/useResource';
import { formatDate, formatTime } from '../../format';
import { http } from '../../http';
import { showToast } from '../../toast';

const { customer } = defineProps({ customer: { type: Object, required: true } });
const notes = useResource(() => http.get(`/api/customers/${customer.id}/notes`));
const text = ref('');
const followUp = ref('');
const deleting = ref(null);
useLeaveGuard(() => Boolean(text.value || followUp.value));

async function add() {
  // The account's zone is UTC, whatever the browser's is.
  const followUpAt = followUp.value ? new Date(`${followUp.value}Z`).toISOString() : null;
  await http.post(`/api/customers/${customer.id}/notes`, { text: text.value.trim(), followUpAt });
  text.value = '';
  followUp.value = '';
  showToast('Note added.');
  notes.reload();
}

async function remove() {
  await http.delete(`/api/customers/${customer.id}/notes/${deleting.value.id}`);
  showToast('Note deleted.');
  notes.reload();
}
</script>

<template>
  <section class="panel">
    <h2 class="panel-title">Notes</h2>
    <ValidatedForm v-if="can('note:create')" class="panel-body" :action="add">
      <FormGroup v-slot="{ field }" label="New note" name="text">
        <textarea v-model="text" v-bind="field" class="input" rows="2" required minlength="3" maxlength="500" />
      </FormGroup>
      <TextField v-model="followUp" label="Follow up at" name="followUpAt" type="datetime-local" />
      <button type="submit" class="btn btn-primary">Add note</button>
    </ValidatedForm>
    <LoadState v-slot="{ data }" :resource="notes">
      <p v-if="!data.items.length" class="placeholder">No notes yet.</p>
      <ul v-else class="rows">
        <li v-for="note in data.items" :key="note.id">
          <div>
            <p>{{ note.text }}</p>
            <span class="muted">{{ note.author }} · {{ formatDate(note.addedOn) }}</span>
            <p v-if="note.followUpAt"><span class="badge badge-amber">Follow up {{ formatTime(note.followUpAt) }}</span></p>
          </div>
          <button v-if="can('note:delete')" class="btn btn-small" @click="deleting = note">Delete</button>
        </li>
      </ul>
    </LoadState>
    <FormDialog v-if="deleting" title="Delete note" submit-label="Delete" :action="remove" danger @close="deleting = null">
      <p>This note will be deleted for good.</p>
    </FormDialog>
  </section>
</template>
