<script setup>
import { ref } from 'vue';
import { can } from '../../auth';
import LoadState from '../../components/LoadState.vue';
import StageBadge from '../../components/StageBadge.vue';
import { useResource } from '../../composables/useResource';
import { formatDate, formatMoney } from '../../format';
import { http } from '../../http';
import CustomerForm from './CustomerForm.vue';

const summary = useResource(() => http.get('/api/dashboard'));
const creating = ref(false);
</script>

<template>
  <div class="page-header">
    <h1>Dashboard</h1>
    <button class="btn" @click="summary.reload()">Refresh</button>
    <button v-if="can('customer:create')" class="btn btn-primary" @click="creating = true">New customer</button>
  </div>
  <LoadState v-slot="{ data }" :resource="summary">
    <dl class="stats">
      <div class="panel"><dt>Customers</dt><dd>{{ data.customers }}</dd></div>
      <div class="panel"><dt>Prospects</dt><dd>{{ data.prospects }}</dd></div>
      <div class="panel"><dt>Archived</dt><dd>{{ data.archived }}</dd></div>
      <div class="panel"><dt>Credit extended</dt><dd>{{ formatMoney(data.credit) }}</dd></div>
    </dl>
    <div class="columns">
      <section class="panel">
        <h2 class="panel-title">Newest customers</h2>
        <p v-if="!data.newest.length" class="placeholder">No customers yet.</p>
        <div v-else class="table-scroll">
          <table class="table">
            <thead><tr><th>Name</th><th>Stage</th><th>Since</th></tr></thead>
            <tbody>
              <tr v-for="customer in data.newest" :key="customer.id">
                <td><RouterLink :to="`/customers/${customer.id}`">{{ customer.name }}</RouterLink></td>
                <td><StageBadge :customer="customer" /></td>
                <td>{{ formatDate(customer.since) }}</td>
              </tr>
            </tbody>
          </table>
        </div>
      </section>
      <div>
        <section class="panel">
          <h2 class="panel-title">Follow-ups</h2>
          <div class="panel-body">
            <p>{{ data.prospects }} prospects are waiting for a call.</p>
            <button class="btn btn-primary" @click="$router.push('/customers?status=prospect')">Review prospects</button>
          </div>
        </section>
        <section class="panel">
          <h2 class="panel-title">By location</h2>
          <div class="panel-body">
            <div v-for="location in data.locations" :key="location.id" class="share">
              <span>{{ location.name }}</span><strong>{{ location.customers }}</strong>
              <div class="share-bar" :style="{ width: `${(100 * location.customers) / (data.customers || 1)}%` }" />
            </div>
          </div>
        </section>
      </div>
    </div>
  </LoadState>
  <CustomerForm v-if="creating" @saved="summary.reload()" @close="creating = false" />
</template>
