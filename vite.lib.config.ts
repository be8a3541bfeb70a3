// The library and the command are one build, so that they share one engine and one wasm instance.
import { defineConfig } from "vite";
import wasm from "vite-plugin-wasm";
import manifest from "./package.json" with { type: "json" };
import { CORE_MEMORY } from "./scripts/lib/core-memory.js";

export default defineConfig({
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
        "autopilot-thread": "cli/autopilot/thread.ts",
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
