// Compiles the engine to WebAssembly, and writes it with its JavaScript into `generated/`.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const generated = join(import.meta.dirname, "../generated");

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const targetFolder = run("rustc", "--print", "target-libdir", "--target", TARGET).trim();
if (!existsSync(targetFolder)) run("rustup", "target", "add", TARGET);

const build = ["--locked", "--profile", "web"];
run("cargo", "build", ...build, "--package", "gmpress-web", "--target", TARGET);

const metadata = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version", "1"));
const compiled = join(metadata.target_directory, TARGET, "web/gmpress_web.wasm");
run("cargo", "run", ...build, "--package", "gmpress-bindgen", "--", compiled, generated);

// Not every host compresses WebAssembly, and some take no file over 25 MiB, so the site unpacks it
// itself. Brotli makes it a fifth smaller than gzip does, and its higher qualities gain little.
const params = { [constants.BROTLI_PARAM_QUALITY]: 7, [constants.BROTLI_PARAM_LGWIN]: 24 };
const packed = brotliCompressSync(readFileSync(join(generated, "engine_bg.wasm")), { params });
writeFileSync(join(generated, "engine.bin"), packed);
writeFileSync(join(generated, "engine-size.json"), `${packed.length}`);
