// How the package and the site get the core without a top-level await. `require`, Jest and most bundlers refuse one, and
// WebKit runs a module too early when two imports wait for it and it depends on one.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

// Node has it, but its types do not say so.
declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; exports(module: object): { name: string }[] };
};

/** Turns the core into a script that exports what it does. `define` gives the code that defines `compiled`. */
function coreAsScript(name: string, define: (bytes: Buffer) => string): Plugin {
  return {
    name,
    enforce: "pre",
    load: {
      filter: { id: /\/core\.wasm$/ },
      handler(file) {
        const bytes = readFileSync(file);
        const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
        return `
          import { memory as imported } from "env";
          ${define(bytes)}
          export const { ${names.join(", ")} } = new WebAssembly.Instance(compiled, { env: { memory: imported } }).exports;`;
      },
    },
  };
}

/**
 * The script holds the core's bytes and compiles them synchronously, so that loading needs no file access, no fetch and
 * no plugin. Chromium allows that on a page's main thread for up to 8 MB.
 */
export function inlineCore(): Plugin {
  return coreAsScript(
    "ouro:inline-core",
    (bytes) => `
      import { fromBase64 } from "@exodus/bytes/base64.js";
      const compiled = new WebAssembly.Module(fromBase64("${bytes.toString("base64")}"));`,
  );
}

/** The core is a file of its own, which the page loads before it imports the engine. The dev server's rooms inline it. */
export function fetchedCore(): Plugin[] {
  const fetched = coreAsScript("ouro:fetched-core", () => 'import { compiled } from "/web/app/load-core.ts";');
  return [
    { ...fetched, applyToEnvironment: ({ config }) => config.consumer === "client" },
    { ...inlineCore(), applyToEnvironment: ({ config }) => config.consumer === "server" },
  ];
}
