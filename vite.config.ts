import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import manifest from "./package.json" with { type: "json" };
import { fetchedCore, inlineCore } from "./scripts/vite-core.ts";
import { devRooms, watchCore } from "./scripts/vite-dev.ts";
import { firstLoad, installable, securityPolicy } from "./scripts/vite-site.ts";

/** The compiler has the core import its memory from "env". This alias tells Vite which file that is. */
export const CORE_MEMORY = { find: /^env$/, replacement: resolve(import.meta.dirname, "web/engine/memory.ts") };

/** Syntax and styles are lowered for these. Safari 16.4 is the first with WebAssembly's SIMD. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const site = (): UserConfig => ({
  base: "./",
  publicDir: "web/public",
  resolve: { alias: [CORE_MEMORY] },
  plugins: [
    fetchedCore(),
    watchCore(),
    devRooms(),
    firstLoad(),
    securityPolicy(),
    installable(),
    // A `.gz` beside each file, for `ouro serve` and any other server that sends those.
    compression({ algorithms: ["gzip"], include: /\.(html|js|css|wasm|svg|webmanifest|txt)$/ }),
  ],
  worker: { format: "es", plugins: fetchedCore },
  // The tests have pages too, whose imports the dev server cannot resolve.
  optimizeDeps: { entries: "index.html" },
  build: { outDir: "dist/site", target: BROWSERS, license: { fileName: "licenses.txt" } },
});

/** What package.json exports. */
const EXPORTS = {
  index: "web/engine/index.ts",
  player: "web/player/index.ts",
  battlesnake: "web/engine/battlesnake/index.ts",
};
const COMMAND = {
  cli: "cli/main.ts",
  "bench-thread": "cli/bench/thread.ts",
  "batch-thread": "cli/bench/batch-thread.ts",
  "autopilot-thread": "cli/autopilot-thread.ts",
  "match-thread": "cli/match/thread.ts",
  "match-module": "cli/match/module/process.ts",
  "match-watchdog": "cli/match/module/watchdog.ts",
  "match-imports": "cli/match/module/imports.ts",
  "load-server": "cli/load/server.ts",
  "load-players": "cli/load/players.ts",
};

/** Only the command has dependencies left outside, so a page can load the exports with no import map. */
const library = (format: "es" | "cjs", outDir: string, entry: Record<string, string>): UserConfig => ({
  plugins: [inlineCore()],
  // Not "browser": the decoder that is bundled in would then need a global TextDecoder, which Jest's jsdom lacks.
  resolve: { alias: [CORE_MEMORY], conditions: ["module"], mainFields: ["module"] },
  publicDir: false,
  build: {
    outDir,
    target: "es2022",
    minify: false,
    license: { fileName: "licenses.txt" },
    lib: { entry, formats: [format] },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(manifest.dependencies)],
      output: {
        chunkFileNames: `[name]-[hash].${format === "es" ? "js" : "cjs"}`,
        strict: true,
        // V8 folds the core's functions into their callers only while they are `const` and in the same file.
        topLevelVar: false,
        codeSplitting: {
          groups: [
            // What runs without the core: the report that it did not load, and the benchmark's plain JavaScript.
            { name: "base", test: /(web[\\/]engine[\\/](error|limits)|assembly[\\/].*layout)\.ts$/, priority: 2 },
            { name: "engine", test: /web[\\/]engine[\\/]index\.ts$/, priority: 1 },
            // With the music that the site loads late. Vite 6 refuses an import() in a worker, and a page saves a request.
            { name: "player", test: /web[\\/](player|paint)[\\/]/ },
          ],
        },
      },
    },
  },
});

export default defineConfig(({ command, mode }) => {
  // An inherited NODE_ENV=production would have the dev server's page register a service worker.
  if (command === "serve") process.env.NODE_ENV = "development";
  // One build, so that the exports and the command share one engine and one wasm instance.
  if (mode === "library") return library("es", "dist/lib", { ...EXPORTS, ...COMMAND });
  // For loaders that cannot `require` an ES module, such as Jest's. Node and bundlers can, and never see this copy.
  if (mode === "commonjs") return library("cjs", "dist/cjs", EXPORTS);
  return site();
});
