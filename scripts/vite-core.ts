// How the engine gets the core without depending on a top-level await. `require`, Jest and most bundlers refuse one, and
// WebKit runs a module too early when two imports wait for it and it depends on one.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import wasm from "vite-plugin-wasm";

// Node has it, but its types do not say so.
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; exports(module: object): { name: string }[] };
};

const CORE = /\/core\.wasm$/;
const LOADED = "?loaded";

function exportNames(bytes: Buffer): string {
  return WebAssembly.Module.exports(new WebAssembly.Module(bytes))
    .map(({ name }) => name)
    .join(", ");
}

/**
 * For the package. The script holds the core's bytes and compiles them synchronously, so that loading needs no file
 * access, no fetch and no plugin. Chromium allows that on a page's main thread for up to 8 MB.
 */
export function inlineCore(): Plugin {
  return {
    name: "ouro:inline-core",
    enforce: "pre",
    load: {
      filter: { id: CORE },
      handler(file) {
        const bytes = readFileSync(file);
        return `
          import { fromBase64 } from "@exodus/bytes/base64.js";
          import { memory as imported } from "env";
          const compiled = new WebAssembly.Module(fromBase64("${bytes.toString("base64")}"));
          export const { ${exportNames(bytes)} } = new WebAssembly.Instance(compiled, { env: { memory: imported } }).exports;`;
      },
    },
  };
}

/** For the site. vite-plugin-wasm loads the core, which only `loadCore` awaits. The engine's import gets the result. */
export function fetchedCore(): Plugin[] {
  const handOver: Plugin = {
    name: "ouro:loaded-core",
    enforce: "pre",
    // The dev server's rooms run in Node, and await the core as any module does.
    applyToEnvironment: ({ config }) => config.consumer === "client",
    resolveId: {
      filter: { id: CORE },
      async handler(source, importer) {
        if (!importer?.endsWith("/engine/core.ts")) return undefined;
        return `\0${(await this.resolve(source, importer))?.id}${LOADED}`;
      },
    },
    load(id) {
      if (!id.endsWith(LOADED)) return undefined;
      const bytes = readFileSync(id.slice(1, -LOADED.length));
      return `import { loaded } from "/web/app/load-core.ts"; export const { ${exportNames(bytes)} } = loaded;`;
    },
  };
  return [handOver, wasm()];
}
