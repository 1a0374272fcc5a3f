<script setup>
import { can, loadSession } from '../../auth';
import LoadState from '../../components/LoadState.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import { showToast } from '../../toast';

const modules = useResource(() => http.get('/api/modules'));

async function toggle({ key, name, enabled }) {
  try {
    await http.put(`/api/modules/${key}`, { enabled: !enabled });
    await loadSession();
    showToast(`${name} switched ${enabled ? 'off' : 'on'}.`);
    modules.reload();
  } catch (error) {
    showToast(error.message);
  }
}
</script>

<template>
  <div class="page-header"><h1>Modules</h1></div>
  <div class="panel">
    <LoadState v-slot="{ data }" :resource="modules">
      <p v-if="!data.items.length" class="placeholder">No modules yet.</p>
      <ul v-else class="rows">
        <li v-for="item in data.items" :key="item.key">
          <div>
            <p><strong>{{ item.name }}</strong></p>
            <span class="muted">{{ item.description }}</span>
          </div>
          <button class="switch" role="switch" :aria-label="`${item.name} module`" :aria-checked="item.enabled"
            :disabled="!can('module:edit')" @click="toggle(item)" />
        </li>
      </ul>
    </LoadState>
  </div>
</template>
