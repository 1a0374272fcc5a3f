<script setup>
defineProps({ resource: { type: Object, required: true } });
</script>

<template>
  <div v-if="resource.error" class="alert" role="alert">
    <span>{{ resource.error }}</span>
    <button type="button" class="btn" @click="resource.reload()">Try again</button>
  </div>
  <p v-else-if="!resource.data" class="placeholder" role="status">Loading…</p>
  <slot v-else :data="resource.data" />
</template>
