// Lets one tab at a time write an adventure, and tells the others when it has.

const channel = new BroadcastChannel("gmpress");

export function announceChange(id: string) {
  channel.postMessage(id);
}

export function onChangeElsewhere(listener: (id: string) => void) {
  channel.addEventListener("message", ({ data }) => listener(data));
}

/**
 * Resolves to a function that gives the right to write back, or to `null` if another tab has it.
 * `onLost` is called if another tab takes it.
 */
export function claim(id: string, isTaking: boolean, onLost: () => void) {
  return new Promise<(() => void) | null>((resolve) => {
    // A tab that reloads needs a moment to let go.
    const options = isTaking ? { steal: true } : { signal: AbortSignal.timeout(400) };
    let isHeld = false;
    const hold = () =>
      new Promise<void>((release) => {
        isHeld = true;
        resolve(release);
      });
    navigator.locks.request(`adventure ${id}`, options, hold).catch(() => {
      if (isHeld) onLost();
      else resolve(null);
    });
  });
}
