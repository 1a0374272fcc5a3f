<script setup>
defineProps({ field: { type: String, required: true }, query: { type: Object, required: true } });
defineEmits(['sort']);
</script>

<template>
  <th :aria-sort="query.sort === field ? `${query.order}ending` : undefined">
    <button class="sort" @click="$emit('sort', { sort: field, order: query.sort === field && query.order === 'asc' ? 'desc' : 'asc' })">
      <slot /> <span v-if="query.sort === field" class="caret" :class="query.order" />
    </button>
  </th>
</template>
