// Keeps a copy of the site for use offline, and offers a newer one when there is one.

import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

export const isOfflineReady = signal(false);
/** Loads the newer site, if one is waiting. */
export const loadUpdate = signal<(() => void) | null>(null);

export function keepOffline() {
  const update = registerSW({
    immediate: true,
    onNeedRefresh: () => (loadUpdate.value = () => update()),
  });
  navigator.serviceWorker?.ready.then(() => (isOfflineReady.value = true));
}
