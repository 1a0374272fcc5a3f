/**
 * A real service worker would answer requests where they cannot be seen or held, so none is started. The app gets a
 * registration whose worker is active and does nothing, as one does on a first visit, before it controls the page.
 */
export function standInForServiceWorkers(): void {
  // A sandboxed frame throws when it is asked for the container.
  if (origin === 'null' || !('serviceWorker' in navigator)) return;
  const container = navigator.serviceWorker;
  let registered: object | undefined;
  let announce: (registration: object) => void = () => undefined;
  const ready = new Promise<object>((resolve) => (announce = resolve));

  const register = async (script: string | URL, options?: RegistrationOptions): Promise<object> => {
    const scriptURL = new URL(script, document.baseURI).href;
    registered ??= registrationOf(scriptURL, new URL(options?.scope ?? '.', options?.scope ? document.baseURI : scriptURL).href);
    announce(registered);
    return registered;
  };
  const members = {
    register,
    ready,
    getRegistration: async () => registered,
    getRegistrations: async () => (registered ? [registered] : []),
  };
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(container, name, { value, configurable: true, writable: true });
}

function registrationOf(scriptURL: string, scope: string): object {
  const nothing = async (): Promise<undefined> => undefined;
  const none = async (): Promise<never[]> => [];
  const refuse = (): Promise<never> =>
    Promise.reject(new DOMException('Registration failed - permission denied', 'NotAllowedError'));
  const tasks = { register: nothing, unregister: nothing, getTags: none };
  const registration: EventTarget = Object.assign(new EventTarget(), {
    scope,
    installing: null,
    waiting: null,
    active: Object.assign(new EventTarget(), { scriptURL, state: 'activated', postMessage: () => undefined }),
    updateViaCache: 'imports',
    update: async () => registration,
    unregister: async () => true,
    showNotification: nothing,
    getNotifications: none,
    pushManager: { getSubscription: async () => null, permissionState: async () => 'prompt', subscribe: refuse },
    navigationPreload: { enable: nothing, disable: nothing, setHeaderValue: nothing, getState: async () => ({ enabled: false }) },
    sync: tasks,
    periodicSync: tasks,
  });
  return registration;
}
