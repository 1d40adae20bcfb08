// Runs the engine away from the page, so that typing never waits for it.

import initBrotli, { decompress } from "brotli-dec-wasm/web";
import brotliAddress from "brotli-dec-wasm/web/bg.wasm?url";
import { expose, transfer } from "comlink";
import engineAddress from "../../generated/engine.bin?url";
import init, { Engine, icons, type Made } from "../../generated/engine.js";
import engineSize from "../../generated/engine-size.json";
import type { Bytes } from "../files/paths.ts";

export interface Message {
  severity: string;
  message: string;
  help: string;
}

export interface MadeFiles {
  files: Map<string, Bytes>;
  messages: Message[];
}

let engine: Engine;
let memory: WebAssembly.Memory;

async function download(onProgress: (share: number) => void): Promise<Uint8Array> {
  const response = await fetch(engineAddress);
  if (!response.ok || !response.body) throw new Error(`the server said ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      received += chunk.length;
      onProgress(received / engineSize);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

function unpack(made: Made): MadeFiles {
  const files = made.paths().map((path, index) => [path, made.bytes(index) as Bytes] as const);
  const messages = JSON.parse(made.messages());
  made.free();
  return { files: new Map(files), messages };
}

const calls = {
  async load(onProgress: (share: number) => void) {
    const [packed] = await Promise.all([
      download(onProgress),
      initBrotli({ module_or_path: brotliAddress }),
    ]);
    ({ memory } = await init({ module_or_path: decompress(packed) as Bytes }));
    engine = new Engine();
  },

  /** Forgets the files and the kit, so that nothing of one adventure shows in the next. */
  reset() {
    engine.free();
    engine = new Engine();
  },

  setFiles(changes: Map<string, Bytes | null>, source: string, cardRecord: string) {
    for (const [path, bytes] of changes) {
      if (bytes) engine.insert(path, bytes);
      else engine.remove(path);
    }
    engine.choose(source, cardRecord);
  },

  update: (first?: string) => ({ state: engine.update(first), memory: memory.buffer.byteLength }),

  answer(question: string) {
    const bytes = engine.answer(question) as Bytes | undefined;
    return bytes && transfer(bytes, [bytes.buffer]);
  },

  kit: () => unpack(engine.kit()),
  printMe: () => unpack(engine.print_me()),
  publish: (printer?: string) => unpack(engine.publish(new Date().toISOString(), printer)),
  markdown: (path: string) => unpack(engine.markdown(path)),
  icons: (word: string, count: number): { name: string; path: string }[] =>
    JSON.parse(icons(word, count)),
};

export type Calls = typeof calls;
expose(calls);
