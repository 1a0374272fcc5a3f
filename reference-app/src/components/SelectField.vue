<script setup>
import FormGroup from './FormGroup.vue';

defineOptions({ inheritAttrs: false });
defineProps({ label: { type: String, required: true }, name: { type: String, required: true } });
const value = defineModel({ type: [String, Number] });
</script>

<template>
  <FormGroup v-slot="{ field }" :label="label" :name="name">
    <select v-model="value" class="input" v-bind="{ ...field, ...$attrs }"><slot /></select>
  </FormGroup>
</template>
