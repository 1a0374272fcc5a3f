import { computed, reactive, shallowRef } from 'vue';
import { actions, getState, options, subscribe, t } from './screen.mjs';

/** Returns what the template of a Vue 3 app reads. The fields of `form` can be bound with v-model. */
export function useScreen() {
  const state = shallowRef(getState());
  subscribe((next) => (state.value = next));
  const field = (name) => computed({ get: () => state.value.form[name], set: (value) => actions.set(name, value) });
  const form = reactive(Object.fromEntries(Object.keys(state.value.form).map((name) => [name, field(name)])));
  return { t, options, actions, state, form };
}
