<script setup>
import { ref } from 'vue';
import { can } from '../../auth';
import DropdownMenu from '../../components/DropdownMenu.vue';
import FormDialog from '../../components/FormDialog.vue';
import LoadState from '../../components/LoadState.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import { showToast } from '../../toast';
import UserForm from './UserForm.vue';

const term = ref('');
const q = ref('');
const showArchived = ref(false);
const users = useResource(() => http.get('/api/users', { status: showArchived.value ? 'archived' : 'active', sort: 'name', q: q.value }));

const inviting = ref(false);
const editing = ref(null);
const archiving = ref(null);

async function archive() {
  await http.post(`/api/users/${archiving.value.id}/archive`);
  showToast('User archived.');
  users.reload();
}

async function restore(user) {
  try {
    await http.post(`/api/users/${user.id}/restore`);
    showToast('User restored.');
    users.reload();
  } catch (error) {
    showToast(error.message);
  }
}
</script>

<template>
  <div class="page-header">
    <h1>Users</h1>
    <button v-if="can('user:create')" class="btn btn-primary" @click="inviting = true">Invite user</button>
  </div>
  <div class="panel">
    <div class="toolbar">
      <form class="search" role="search" @submit.prevent="q = term.trim()">
        <input v-model="term" class="input" type="search" name="q" aria-label="Search users" placeholder="Name or email">
        <button type="submit" class="btn">Search</button>
      </form>
      <label class="check"><input v-model="showArchived" type="checkbox" name="archived"> Show archived</label>
    </div>
    <LoadState v-slot="{ data }" :resource="users">
      <p v-if="!data.items.length" class="placeholder">No users match.</p>
      <div v-else class="table-scroll">
        <table class="table">
          <thead><tr><th>Name</th><th>Email</th><th>Role</th><th>Location</th><th class="row-actions">Actions</th></tr></thead>
          <tbody>
            <tr v-for="user in data.items" :key="user.id">
              <td><strong>{{ user.name }}</strong></td>
              <td>{{ user.email }}</td>
              <td><span class="badge">{{ user.role }}</span></td>
              <td>{{ user.location }}</td>
              <td class="row-actions">
                <DropdownMenu v-if="can('user:edit') || can('user:archive')" :label="`Actions for ${user.name}`">
                  <button v-if="can('user:edit')" role="menuitem" @click="editing = user">Edit</button>
                  <template v-if="can('user:archive')">
                    <button v-if="user.archived" role="menuitem" @click="restore(user)">Restore</button>
                    <button v-else role="menuitem" @click="archiving = user">Archive</button>
                  </template>
                </DropdownMenu>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </LoadState>
  </div>
  <UserForm v-if="inviting" @saved="users.reload()" @close="inviting = false" />
  <UserForm v-if="editing" :user="editing" @saved="users.reload()" @close="editing = null" />
  <FormDialog v-if="archiving" title="Archive user" submit-label="Archive" :action="archive" danger @close="archiving = null">
    <p>{{ archiving.name }} will no longer be able to sign in.</p>
  </FormDialog>
</template>
