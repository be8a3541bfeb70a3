/** The site's build hands these to the engine: see scripts/vite-core.ts. */
export let loaded: object | undefined;

/** A page or a worker must await this before it imports the engine. */
export async function loadCore(): Promise<void> {
  loaded = await import("../../build/core.wasm");
}
