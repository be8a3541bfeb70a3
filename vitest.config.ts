import { fileURLToPath } from "node:url";
import wasm from "vite-plugin-wasm";
import { defineConfig, type Plugin } from "vitest/config";
import { CORE_MEMORY } from "./vite.config.ts";

const CHECKED_CORE = fileURLToPath(new URL("build/checked", import.meta.url));

// Vitest would keep an inherited "production".
process.env.NODE_ENV = "test";

/** Lets tests fake the room server's timers, and nobody else's. */
const serverClock: Plugin = {
  name: "server-clock",
  transform: {
    filter: { id: /(?<!tests)\/cli\/online\/[^/]+\.ts$/ },
    handler: (code) => ({
      code: `${code}\nimport { clearInterval, clearTimeout, performance, setInterval, setTimeout } from "/tests/support/server-clock.ts";`,
      map: null,
    }),
  },
};

export default defineConfig({
  plugins: [wasm(), serverClock],
  // The examples import the package by its name, as its users do.
  resolve: {
    alias: [
      CORE_MEMORY,
      { find: "ouro-arcade", replacement: fileURLToPath(new URL("web/engine/index.ts", import.meta.url)) },
    ],
  },
  test: {
    setupFiles: ["tests/support/english.ts"],
    // No test is timed: these only catch a hang, even on a busy machine with two cores.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
    execArgv: ["--expose-gc"],
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: ["tests/{browser,fuzz,limits}/**"] },
      },
      { extends: true, test: { name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      {
        extends: true,
        resolve: { alias: [{ find: /^.*\/build(?=\/(core\.wasm|batch-wasm\.ts)$)/, replacement: CHECKED_CORE }] },
        test: {
          name: "fuzz",
          include: ["tests/fuzz/**/*.test.ts"],
          globalSetup: "tests/fuzz/support/checked-core.ts",
          setupFiles: ["tests/fuzz/support/seed.ts"],
        },
      },
      {
        extends: true,
        test: { name: "limits", include: ["tests/limits/**/*.test.ts"], setupFiles: ["tests/limits/caps.ts"] },
      },
    ],
  },
});
