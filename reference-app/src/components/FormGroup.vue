<script setup>
import { computed, inject, useId } from 'vue';

const props = defineProps({ label: { type: String, required: true }, name: { type: String, required: true } });
const errors = inject('formErrors');
const id = useId();
const error = computed(() => errors[props.name]);
const field = computed(() => ({
  id,
  name: props.name,
  'aria-invalid': error.value ? true : undefined,
  'aria-describedby': error.value ? `${id}-error` : undefined,
}));
</script>

<template>
  <div class="form-group">
    <label :for="id">{{ label }}</label>
    <slot :field="field" />
    <p v-if="error" :id="`${id}-error`" class="field-error">{{ error }}</p>
  </div>
</template>
