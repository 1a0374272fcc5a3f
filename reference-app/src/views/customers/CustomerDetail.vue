<script setup>
import { useRoute } from 'vue-router';
import { can, hasModule, mayOpen } from '../../auth';
import LoadState from '../../components/LoadState.vue';
import StageBadge from '../../components/StageBadge.vue';
import { useResource } from '../../composables/useResource';
import { http } from '../../http';
import AccessDenied from '../AccessDenied.vue';

const route = useRoute();
const { id } = route.params;
const customer = useResource(() => http.get(`/api/customers/${id}`));
</script>

<template>
  <button class="btn-link" @click="$router.push('/customers')">Back to customers</button>
  <LoadState v-slot="{ data }" :resource="customer">
    <div class="page-header">
      <h1>{{ data.name }}</h1>
      <StageBadge :customer="data" />
    </div>
    <div class="tabs">
      <RouterLink :to="`/customers/${id}`">Overview</RouterLink>
      <RouterLink v-if="hasModule('files') && can('file:view')" :to="`/customers/${id}/files`">Files</RouterLink>
      <RouterLink v-if="hasModule('notes') && can('note:view')" :to="`/customers/${id}/notes`">Notes</RouterLink>
    </div>
    <RouterView v-if="mayOpen(route.meta)" :customer="data" @changed="customer.reload()" />
    <AccessDenied v-else />
  </LoadState>
</template>
