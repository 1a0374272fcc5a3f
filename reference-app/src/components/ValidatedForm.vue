<script setup>
import { provide, reactive, ref } from 'vue';
import { messageFor } from '../validation';

const props = defineProps({ action: { type: Function, required: true } });
const errors = reactive({});
const failure = ref('');
let busy = false;
provide('formErrors', errors);

function recheck({ target }) {
  if (errors[target.name]) errors[target.name] = messageFor(target);
}

async function submit({ target }) {
  const inputs = [...target.elements].filter((input) => input.name);
  for (const input of inputs) errors[input.name] = messageFor(input);
  const invalid = inputs.find((input) => errors[input.name]);
  if (invalid) return invalid.focus();
  if (busy) return;
  busy = true;
  failure.value = '';
  try {
    await props.action();
  } catch (error) {
    failure.value = error.message;
  } finally {
    busy = false;
  }
}
</script>

<template>
  <form novalidate @submit.prevent="submit" @input="recheck">
    <p v-if="failure" class="alert" role="alert">{{ failure }}</p>
    <slot />
  </form>
</template>
