<script setup>
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import ValidatedForm from './ValidatedForm.vue';

const props = defineProps({
  title: { type: String, required: true },
  submitLabel: { type: String, required: true },
  action: { type: Function, required: true },
  danger: Boolean,
});
const emit = defineEmits(['close']);
const dialog = useTemplateRef('dialog');
const titleId = useId();

onMounted(() => dialog.value.showModal());
// Closing it first makes the browser hand focus back to whatever opened it.
onBeforeUnmount(() => dialog.value.close());

async function submit() {
  await props.action();
  emit('close');
}
</script>

<template>
  <dialog ref="dialog" class="modal" :aria-labelledby="titleId" @cancel.prevent="emit('close')">
    <h2 :id="titleId" class="modal-title">{{ title }}</h2>
    <ValidatedForm :action="submit">
      <slot />
      <div class="modal-actions">
        <button type="button" class="btn" @click="emit('close')">Cancel</button>
        <button type="submit" class="btn" :class="danger ? 'btn-danger' : 'btn-primary'">{{ submitLabel }}</button>
      </div>
    </ValidatedForm>
  </dialog>
</template>
