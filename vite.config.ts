// The site. The library and the command are in vite.lib.config.ts.
import { defineConfig } from "vite";
import wasm from "vite-plugin-wasm";
import { CORE_MEMORY } from "./scripts/lib/core-memory.js";
import { devRooms } from "./scripts/lib/dev-rooms.js";
import { watchCore } from "./scripts/lib/watch-core.js";
import { firstLoad } from "./scripts/site/first-load.js";
import { installable } from "./scripts/site/installable.js";
import { policy } from "./scripts/site/policy.js";
import { precompress } from "./scripts/site/precompress.js";

export default defineConfig({
  base: "./",
  publicDir: "web/public",
  resolve: { alias: [CORE_MEMORY] },
  plugins: [wasm(), watchCore(), devRooms(), firstLoad(), policy(), installable(), precompress()],
  worker: { format: "es", plugins: () => [wasm()] },
  build: { outDir: "dist/site", target: "es2022", license: { fileName: "licenses.txt" } },
});
