// Short messages at the foot of the window: what was done, what is under way, and what was refused.

import { signal } from "@preact/signals";
import { EngineStopped } from "../engine/client.ts";

const NOTICE_MS = 12_000;

/** Something that cannot be done, with a message for the user. */
export class Refusal extends Error {}

interface Action {
  label: string;
  act: () => void;
}

const notice = signal<{ text: string; action?: Action } | null>(null);
const fault = signal("");
const busy = signal("");
let timer = 0;

export function notify(text: string, action?: Action) {
  notice.value = { text, action };
  fault.value = "";
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), NOTICE_MS);
}

export const STOP_REASONS = {
  crashed: "gmpress crashed on this adventure, or ran out of memory. Your files are safe.",
  stopped: "The work on this kit was stopped. Your files are safe.",
  missing: "The part of gmpress that makes pages could not be loaded. Check your connection.",
};

function report(error: unknown) {
  if (error instanceof Refusal) fault.value = error.message;
  else if (error instanceof EngineStopped) fault.value = STOP_REASONS[error.reason];
  else fault.value = `Something went wrong: ${error instanceof Error ? error.message : error}`;
}

/** A handler need not catch a refusal, and no other error goes unseen. */
export function showErrors() {
  const handle = (event: Event, error: unknown) => {
    if (error instanceof Refusal) event.preventDefault();
    if (error) report(error);
  };
  addEventListener("error", (event) => handle(event, event.error));
  addEventListener("unhandledrejection", (event) => handle(event, event.reason));
}

/** Says what is under way. Resolves to `undefined` after showing why it failed. */
export async function whileBusy<T>(text: string, work: () => Promise<T>): Promise<T | undefined> {
  [busy.value, fault.value] = [text, ""];
  try {
    return await work();
  } catch (error) {
    report(error);
    return undefined;
  } finally {
    if (busy.value === text) busy.value = "";
  }
}

export function Notices() {
  const { text, action } = notice.value ?? {};
  const act = () => {
    notice.value = null;
    action?.act();
  };
  return (
    <aside class="notices" aria-label="Notices">
      <div role="alert">
        {fault.value && (
          <p class="notice fault">
            <span>{fault}</span>
            <button type="button" onClick={() => (fault.value = "")}>
              Close
            </button>
          </p>
        )}
      </div>
      <div role="status">
        {busy.value && <p class="notice busy">{busy}</p>}
        {text && (
          <p class="notice">
            <span>{text}</span>
            {action && (
              <button type="button" onClick={act}>
                {action.label}
              </button>
            )}
          </p>
        )}
      </div>
    </aside>
  );
}
