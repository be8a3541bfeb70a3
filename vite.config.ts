// The site. The library and the command are in vite.lib.config.ts.
import { defineConfig } from "vite";
import wasm from "vite-plugin-wasm";
import { watchCore } from "./scripts/lib/watch-core.js";

export default defineConfig({
  base: "./",
  plugins: [wasm(), watchCore()],
  worker: { format: "es", plugins: () => [wasm()] },
  build: { outDir: "dist/site", target: "es2022", license: { fileName: "licenses.txt" } },
});
