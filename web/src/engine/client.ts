// The page's end of the worker. The page holds the user's files, so a worker that panics or runs
// away is ended and replaced with nothing lost.

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Calls } from "./worker.ts";

/** No call of a real book takes this long. */
const TIME_LIMIT_MS = 10 * 60_000;

/** The share of the engine that has arrived, until it is ready or cannot be had. */
export const loading = signal<number | "ready" | "failed">(0);

/** A call that ended with its worker. */
export class EngineStopped extends Error {
  constructor(readonly reason: "crashed" | "stopped" | "missing") {
    super(`the engine has ${reason}`);
  }
}

class Session {
  readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly calls: Remote<Calls> = wrap(this.worker);
  readonly waiting = new Set<(error: EngineStopped) => void>();
  readonly ready = this.load();

  private async load() {
    loading.value = 0;
    this.worker.addEventListener("error", () => this.end("crashed"));
    const showProgress = (share: number) => {
      // Progress comes by a channel of its own, and so may come late.
      if (typeof loading.value === "number") loading.value = share;
    };
    try {
      await this.untilEnded(this.calls.load(proxy(showProgress)));
      loading.value = "ready";
    } catch {
      loading.value = "failed";
      this.end("missing");
      throw new EngineStopped("missing");
    }
  }

  untilEnded<T>(call: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      // After a panic, the engine's memory can no longer be trusted.
      call.then(resolve, () => this.end("crashed")).finally(() => this.waiting.delete(reject));
    });
  }

  end(reason: EngineStopped["reason"]) {
    this.worker.terminate();
    if (session === this) session = undefined;
    for (const reject of this.waiting) reject(new EngineStopped(reason));
  }
}

let session: Session | undefined;

/** Runs a job in the worker, which is started if need be. */
export async function withEngine<T>(job: (calls: Remote<Calls>) => Promise<T>): Promise<T> {
  session ??= new Session();
  const own = session;
  await own.ready;
  const timer = setTimeout(() => own.end("stopped"), TIME_LIMIT_MS);
  return own.untilEnded(job(own.calls)).finally(() => clearTimeout(timer));
}

export function stopEngine() {
  session?.end("stopped");
}
