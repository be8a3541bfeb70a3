// How the package gets its core. The site uses vite-plugin-wasm, whose top-level await `require`, Jest and the defaults
// of most bundlers refuse.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

// Node has it, but its types do not say so.
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; exports(module: object): { name: string }[] };
};

/**
 * Turns the core into a module that holds its bytes and compiles them synchronously, so that loading needs no file
 * access, no fetch and no plugin. Chromium allows that on a page's main thread for up to 8 MB.
 */
export function inlineCore(): Plugin {
  return {
    name: "inline-core",
    enforce: "pre",
    load: {
      filter: { id: /\/core\.wasm$/ },
      handler(file) {
        const bytes = readFileSync(file);
        const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
        return `
          import { fromBase64 } from "@exodus/bytes/base64.js";
          import { memory as imported } from "env";
          const compiled = new WebAssembly.Module(fromBase64("${bytes.toString("base64")}"));
          export const { ${names.join(", ")} } = new WebAssembly.Instance(compiled, { env: { memory: imported } }).exports;`;
      },
    },
  };
}
