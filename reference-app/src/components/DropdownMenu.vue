<script setup>
import { nextTick, ref, useTemplateRef } from 'vue';

defineProps({ label: { type: String, required: true } });
const trigger = useTemplateRef('trigger');
const list = useTemplateRef('list');
const position = ref(null);

async function open() {
  const box = trigger.value.getBoundingClientRect();
  position.value = { top: `${box.bottom + scrollY + 4}px`, left: `${Math.max(8, box.right + scrollX - 160)}px` };
  await nextTick();
  list.value.firstElementChild?.focus();
}

function close() {
  position.value = null;
  trigger.value.focus();
}

function move(step) {
  const items = [...list.value.children];
  items.at((items.indexOf(document.activeElement) + step) % items.length).focus();
}

function dismiss({ relatedTarget }) {
  if (relatedTarget !== trigger.value && !list.value?.contains(relatedTarget)) position.value = null;
}
</script>

<template>
  <button ref="trigger" class="btn btn-small" aria-haspopup="menu" :aria-label="label" :aria-expanded="!!position"
    @click="position ? close() : open()">
    Actions <span class="caret" />
  </button>
  <!-- In the body, where a scrolling table cannot clip it. Focus moves first, so that a dialog returns it to the trigger. -->
  <Teleport v-if="position" to="body">
    <div ref="list" class="dropdown" role="menu" :aria-label="label" :style="position" @focusout="dismiss"
      @click.capture="trigger.focus()" @click="close"
      @keydown.esc="close" @keydown.tab="close" @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)">
      <slot />
    </div>
  </Teleport>
</template>
