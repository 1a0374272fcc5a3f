<script setup>
defineProps({ customer: { type: Object, required: true } });
</script>

<template>
  <span v-if="customer.archived" class="badge">Archived</span>
  <span v-else-if="customer.stage === 'prospect'" class="badge badge-amber">Prospect</span>
  <span v-else class="badge badge-green">Client</span>
</template>
