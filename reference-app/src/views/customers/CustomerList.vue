<script setup>
import { computed, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { can, hasModule } from '../../auth';
import DropdownMenu from '../../components/DropdownMenu.vue';
import FilterSelect from '../../components/FilterSelect.vue';
import LoadState from '../../components/LoadState.vue';
import SortHeader from '../../components/SortHeader.vue';
import StageBadge from '../../components/StageBadge.vue';
import { useResource } from '../../composables/useResource';
import { formatMoney } from '../../format';
import { http, withQuery } from '../../http';
import CustomerArchive from './CustomerArchive.vue';
import CustomerForm from './CustomerForm.vue';

const STATUSES = [
  { value: 'current', label: 'Current' },
  { value: 'prospect', label: 'Prospects' },
  { value: 'archived', label: 'Archived' },
];

const route = useRoute();
const router = useRouter();
const filters = computed(() => {
  const { status = 'current', q = '', sort = 'name', order = 'asc' } = route.query;
  return { status, q, sort, order };
});
const customers = useResource(() => http.get('/api/customers', { ...filters.value, page: route.query.page ?? 1, pageSize: 10 }));

const term = ref(filters.value.q);
watch(() => filters.value.q, (q) => (term.value = q));

const selected = ref([]);
const creating = ref(false);
const editing = ref(null);
const archiving = ref(null);

/** Any change but a page turn goes back to the first page. */
function show(changes) {
  router.push({ query: { ...route.query, page: undefined, ...changes } });
}
</script>

<template>
  <div class="page-header">
    <h1>Customers</h1>
    <a v-if="hasModule('exports') && can('customer:export')" class="btn" :href="withQuery('/api/customers/export', filters)" download>
      Export CSV
    </a>
    <button v-if="can('customer:create')" class="btn btn-primary" @click="creating = true">New customer</button>
  </div>
  <div class="panel">
    <div class="toolbar">
      <form class="search" role="search" @submit.prevent="show({ q: term.trim() || undefined })">
        <input v-model="term" class="input" type="search" name="q" aria-label="Search customers" placeholder="Name or email">
        <button type="submit" class="btn">Search</button>
      </form>
      <FilterSelect label="Status" :options="STATUSES" :model-value="filters.status" @update:model-value="show({ status: $event })" />
    </div>
    <div v-if="selected.length" class="bulk-bar">
      <strong>{{ selected.length }} selected</strong>
      <a v-if="hasModule('exports') && can('customer:export')" class="btn btn-small"
        :href="withQuery('/api/customers/export', { ids: selected.join(',') })" download>Export selected</a>
      <button class="btn btn-small" @click="selected = []">Clear selection</button>
    </div>
    <LoadState v-slot="{ data }" :resource="customers">
      <p v-if="!data.items.length" class="placeholder">No customers match.</p>
      <template v-else>
        <div class="table-scroll">
          <table class="table">
            <thead>
              <tr>
                <th class="row-select"><span class="sr-only">Select</span></th>
                <SortHeader field="name" :query="filters" @sort="show">Name</SortHeader>
                <th>Email</th>
                <SortHeader field="location" :query="filters" @sort="show">Location</SortHeader>
                <th>Stage</th>
                <SortHeader field="creditLimit" :query="filters" @sort="show">Credit limit</SortHeader>
                <th class="row-actions">Actions</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="customer in data.items" :key="customer.id">
                <td class="row-select">
                  <input v-model="selected" type="checkbox" :value="customer.id" :aria-label="`Select ${customer.name}`">
                </td>
                <td><RouterLink :to="`/customers/${customer.id}`">{{ customer.name }}</RouterLink></td>
                <td>{{ customer.email }}</td>
                <td>{{ customer.location }}</td>
                <td><StageBadge :customer="customer" /></td>
                <td>{{ formatMoney(customer.creditLimit) }}</td>
                <td class="row-actions">
                  <DropdownMenu v-if="can('customer:edit') || can('customer:archive')" :label="`Actions for ${customer.name}`">
                    <button v-if="can('customer:edit')" role="menuitem" @click="editing = customer">Edit</button>
                    <button v-if="can('customer:archive')" role="menuitem" @click="archiving = customer">
                      {{ customer.archived ? 'Restore' : 'Archive' }}
                    </button>
                  </DropdownMenu>
                </td>
              </tr>
            </tbody>
          </table>
        </div>
        <div class="pager">
          <span>Page {{ data.page }} of {{ data.pages }} · {{ data.total }} customers</span>
          <button class="btn btn-small" :disabled="data.page <= 1" @click="show({ page: data.page - 1 })">Previous</button>
          <button class="btn btn-small" :disabled="data.page >= data.pages" @click="show({ page: data.page + 1 })">Next</button>
        </div>
      </template>
    </LoadState>
  </div>
  <CustomerForm v-if="creating" @saved="customers.reload()" @close="creating = false" />
  <CustomerForm v-if="editing" :customer="editing" @saved="customers.reload()" @close="editing = null" />
  <CustomerArchive v-if="archiving" :customer="archiving" @saved="customers.reload()" @close="archiving = null" />
</template>
