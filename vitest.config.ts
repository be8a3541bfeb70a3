import { fileURLToPath } from "node:url";
import wasm from "vite-plugin-wasm";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [wasm()],
  // The examples import the package by its name, as its users do.
  resolve: { alias: { "ouro-arcade": fileURLToPath(new URL("engine/index.ts", import.meta.url)) } },
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/english.ts"],
    // No test is timed: these only catch a hang, even on a busy machine with two cores.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    execArgv: ["--expose-gc"],
  },
});
