import { onMounted, onUnmounted } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';

/** Asks before a link, the history or a reload takes the user away while `isDirty()` holds. */
export function useLeaveGuard(isDirty) {
  function warn(event) {
    if (isDirty()) event.preventDefault();
  }

  onBeforeRouteLeave(() => !isDirty() || window.confirm('Leave without saving your changes?'));
  onMounted(() => window.addEventListener('beforeunload', warn));
  onUnmounted(() => window.removeEventListener('beforeunload', warn));
}
