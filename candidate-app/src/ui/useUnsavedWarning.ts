import { useBeforeUnload, useBlocker } from 'react-router';

/** While there are unsaved changes, asks before a link, the history or a reload takes the user away. */
export function useUnsavedWarning(unsaved: boolean): void {
  useBlocker(({ currentLocation, nextLocation }) =>
    unsaved && nextLocation.pathname !== currentLocation.pathname && !window.confirm('Leave without saving your changes?'));

  useBeforeUnload((event) => {
    if (unsaved) event.preventDefault();
  });
}
