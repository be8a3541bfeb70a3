import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import wasm from "vite-plugin-wasm";
import manifest from "./package.json" with { type: "json" };
import { devRooms, watchCore } from "./scripts/vite-dev.ts";
import { firstLoad, installable, securityPolicy } from "./scripts/vite-site.ts";

/** The compiler has the core import its memory from "env". This alias tells Vite which file that is. */
export const CORE_MEMORY = { find: /^env$/, replacement: resolve(import.meta.dirname, "web/engine/memory.ts") };

const site = (): UserConfig => ({
  base: "./",
  publicDir: "web/public",
  resolve: { alias: [CORE_MEMORY] },
  plugins: [
    wasm(),
    watchCore(),
    devRooms(),
    firstLoad(),
    securityPolicy(),
    installable(),
    // A `.gz` beside each file, for `ouro serve` and any other server that sends those.
    compression({ algorithms: ["gzip"], include: /\.(html|js|css|wasm|svg|webmanifest|txt)$/ }),
  ],
  worker: { format: "es", plugins: () => [wasm()] },
  build: { outDir: "dist/site", target: "es2022", license: { fileName: "licenses.txt" } },
});

/** The library and the command are one build, so that they share one engine and one wasm instance. */
const library = (): UserConfig => ({
  plugins: [wasm()],
  // Not "browser": the decoder that is bundled in would then need a global TextDecoder, which Jest's jsdom lacks.
  resolve: { alias: [CORE_MEMORY], conditions: ["module"], mainFields: ["module"] },
  publicDir: false,
  build: {
    outDir: "dist/lib",
    target: "es2022",
    minify: false,
    license: { fileName: "licenses.txt" },
    // Library mode inlines the core, so that an import needs no file access, no fetch and no bundler plugin.
    lib: {
      entry: {
        index: "web/engine/index.ts",
        cli: "cli/main.ts",
        "bench-thread": "cli/bench/thread.ts",
        "batch-thread": "cli/bench/batch-thread.ts",
        "autopilot-thread": "cli/autopilot-thread.ts",
        "load-server": "cli/load/server.ts",
        "load-players": "cli/load/players.ts",
      },
      formats: ["es"],
    },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(manifest.dependencies)],
      // With `const` kept, V8 folds the core's functions into their callers.
      output: { chunkFileNames: "[name]-[hash].js", topLevelVar: false },
    },
  },
});

export default defineConfig(({ command, mode }) => {
  // An inherited NODE_ENV=production would have the dev server's page register a service worker.
  if (command === "serve") process.env.NODE_ENV = "development";
  return mode === "library" ? library() : site();
});
