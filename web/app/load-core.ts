import url from "../../build/core.wasm?url";

/** The site's build makes the engine's instance from this: see scripts/vite-core.ts. */
export let compiled: WebAssembly.Module | undefined;

/** A page or a worker must await this before it imports the engine. */
export async function loadCore(): Promise<void> {
  // Not `compileStreaming`, which refuses a host's wrong MIME type.
  compiled = await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}
