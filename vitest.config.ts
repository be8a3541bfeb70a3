import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath } from "vite";
import wasm from "vite-plugin-wasm";
import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";
import { parseCLI } from "vitest/node";
import { CORE_MEMORY } from "./vite.config.ts";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// Vitest would keep an inherited "production".
process.env.NODE_ENV = "test";

/** Between them, these play both games. */
const QUICK_IN_BROWSER = ["tests/browser/{screens,shooter}.test.ts"];
/** Each plays very many games, fills the memory or starts many processes. */
const SLOW = [
  "tests/{bots-page,examples,runners}.test.ts",
  "tests/{bench,scripts}/**/*.test.ts",
  "tests/cli/match/modules.test.ts",
  "tests/cli/**/{bench,level,load,nginx,program,run-*,save,serve}.test.ts",
  "tests/engine/**/{billion,bots-huge,bots-strength,equal,limits,memory,wins,work}.test.ts",
  "tests/engine/**/{campaign,curve,endless}.test.ts",
  "tests/engine/{bots-twists,combinations,sound-states}.test.ts",
];
const OWN_PROJECTS = ["tests/{browser,fuzz,limits,package}/**"];

/** Files share a process and its loaded modules, but for those that replace modules or globals, or count memory. */
const ISOLATED = readdirSync(fromRoot("tests"), { recursive: true, encoding: "utf8" })
  .map((file) => `tests/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) =>
    /vi\.(mock|doMock|resetModules|stubGlobal)|stubStorage|\bgc\b|bytesInUse|memory/i.test(
      readFileSync(fromRoot(file), "utf8"),
    ),
  );

/** Lets tests fake the room server's timers, and nobody else's. */
const serverClock: Plugin = {
  name: "server-clock",
  transform: {
    filter: { id: normalizePath(fromRoot("cli/online/*.ts")) },
    handler: (code) => ({
      code: `${code}\nimport { clearInterval, clearTimeout, performance, setInterval, setTimeout } from "/tests/support/server-clock.ts";`,
      map: null,
    }),
  },
};

const project = (name: string, test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, ...test },
});

const QUICK = [
  project("quick-browser", { include: QUICK_IN_BROWSER, isolate: false }),
  project("quick", {
    include: ["tests/**/*.test.ts"],
    exclude: [...OWN_PROJECTS, ...SLOW, ...ISOLATED],
    isolate: false,
  }),
  project("quick-isolated", { include: ISOLATED, exclude: [...OWN_PROJECTS, ...SLOW] }),
];
const REST = [
  project("browser", { include: ["tests/browser/**/*.test.ts"], exclude: QUICK_IN_BROWSER, isolate: false }),
  project("slow", { include: SLOW }),
  project("limits", { include: ["tests/limits/**/*.test.ts"], setupFiles: ["tests/limits/caps.ts"] }),
  {
    ...project("fuzz", {
      include: ["tests/fuzz/**/*.test.ts"],
      globalSetup: "tests/fuzz/support/checked-core.ts",
      setupFiles: ["tests/fuzz/support/seed.ts"],
    }),
    resolve: {
      alias: [{ find: /^.*\/build(?=\/(core\.wasm|\w+-wasm\.ts)$)/, replacement: fromRoot("build/checked") }],
    },
  },
];
/** Installs from the registry, so it runs only when asked for. */
const PACKAGE = [project("package", { include: ["tests/package/*.test.ts"] })];

/** `npm test -- <path>` runs all that is there, quick or not. */
const namesPath = (): boolean => parseCLI(["vitest", ...process.argv.slice(2)]).filter.length > 0;

function projectsOf(mode: string): TestProjectInlineConfiguration[] {
  if (mode === "package") return PACKAGE;
  return mode === "quick" && !namesPath() ? QUICK : [...QUICK, ...REST];
}

export default defineConfig(({ mode }) => ({
  plugins: [wasm(), serverClock],
  // The examples import the package by its name, as its users do.
  resolve: {
    alias: [
      CORE_MEMORY,
      { find: "ouro-arcade/player", replacement: fromRoot("web/player/index.ts") },
      { find: "ouro-arcade", replacement: fromRoot("web/engine/index.ts") },
    ],
  },
  test: {
    projects: projectsOf(mode),
    setupFiles: ["tests/support/setup.ts"],
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    // No test is timed: these only catch a hang, even on a busy machine.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
    execArgv: ["--expose-gc"],
  },
}));
