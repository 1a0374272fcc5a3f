import { reactive, ref, watchEffect } from 'vue';

/** Runs `load` now, and again whenever something reactive that it reads changes. */
export function useResource(load) {
  const attempt = ref(0);
  const resource = reactive({ data: null, error: '', reload: () => attempt.value++ });

  watchEffect(async (onCleanup) => {
    void attempt.value;
    let current = true;
    onCleanup(() => (current = false));
    const outcome = await load().then((data) => ({ data, error: '' }), (error) => ({ data: null, error: error.message }));
    if (current) Object.assign(resource, outcome);
  }, { flush: 'post' });

  return resource;
}
