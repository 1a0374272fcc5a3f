<script setup>
import { computed, ref, useId } from 'vue';

const props = defineProps({ label: { type: String, required: true }, options: { type: Array, required: true } });
const value = defineModel({ type: String });
const id = useId();
const open = ref(false);
const active = ref(0);
const selected = computed(() => Math.max(0, props.options.findIndex((option) => option.value === value.value)));

function toggle() {
  active.value = selected.value;
  open.value = !open.value;
}

function move(step) {
  if (!open.value) return toggle();
  active.value = (active.value + step + props.options.length) % props.options.length;
}

function choose(index) {
  value.value = props.options[index].value;
  open.value = false;
}
</script>

<template>
  <div class="filter-select">
    <div class="input" role="combobox" tabindex="0" :aria-label="label" :aria-expanded="open" :aria-controls="id"
      :aria-activedescendant="open ? `${id}-${active}` : undefined" @click="toggle" @blur="open = false" @keydown.esc="open = false"
      @keydown.enter.space.prevent="open ? choose(active) : toggle()" @keydown.down.prevent="move(1)" @keydown.up.prevent="move(-1)">
      {{ options[selected].label }} <span class="caret" />
    </div>
    <ul v-if="open" :id="id" class="dropdown" role="listbox" :aria-label="label" @mousedown.prevent>
      <li v-for="(option, index) in options" :id="`${id}-${index}`" :key="option.value" role="option"
        :class="{ active: index === active }" :aria-selected="index === selected" @click="choose(index)">
        {{ option.label }}
      </li>
    </ul>
  </div>
</template>
