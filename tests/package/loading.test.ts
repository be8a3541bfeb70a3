// The packed package, installed in a user's project, in every way that a user loads it. The project brings the tools
// that we do not use ourselves.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as battlesnake from "../../web/engine/battlesnake/index.ts";
import * as engine from "../../web/engine/index.ts";
import * as player from "../../web/player/index.ts";
import { describeInBrowser, launchBrowser, serveSite } from "../browser/support/browser.ts";
import { ROOT } from "../support/project.ts";
import { play } from "./project/play.mjs";

const folder = mkdtempSync(join(tmpdir(), "ouro-package-"));
const ours = (tool: string) => join(ROOT, "node_modules/.bin", tool);
const theirs = (tool: string) => join(folder, "node_modules/.bin", tool);
const read = (file: string) => readFileSync(join(folder, file), "utf8");
const write = (file: string, text: string) => writeFileSync(join(folder, file), text);

/** Returns what the program printed. It must exit with 0. */
async function run(program: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd: folder }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const PLAYED = play(engine, player, battlesnake);
const PLAY = readFileSync(new URL("project/play.mjs", import.meta.url), "utf8").replace("export ", "");
const IMPORT = `import * as ouro from "ouro-arcade"; import * as player from "ouro-arcade/player";
  import * as battlesnake from "ouro-arcade/battlesnake";\n${PLAY}`;
const REQUIRE = `const ouro = require("ouro-arcade"); const player = require("ouro-arcade/player");
  const battlesnake = require("ouro-arcade/battlesnake");\n${PLAY}`;
const PRINT = "console.log(play(ouro, player, battlesnake));";
const EXPECT = `test("plays", () => expect(play(ouro, player, battlesnake)).toBe("${PLAYED}"));`;

let tarball: string;
beforeAll(async () => {
  cpSync(join(import.meta.dirname, "project"), folder, { recursive: true });
  tarball = await run("npm", "pack", "--silent", ROOT);
  await run("npm", "install", "--include=dev", "--no-audit", "--no-fund", `./${tarball}`);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("in Node", () => {
  const MIXED = `import { createRequire } from "node:module";
    import * as ouro from "ouro-arcade";
    const player = createRequire(import.meta.url)("ouro-arcade/player");
    const battlesnake = createRequire(import.meta.url)("ouro-arcade/battlesnake");
    ${PLAY}`;
  const THREAD = `${IMPORT}
    import { isMainThread, parentPort, Worker } from "node:worker_threads";
    if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
    else parentPort.postMessage(play(ouro, player, battlesnake));`;

  test.each([
    ["import", "import.mjs", IMPORT + PRINT],
    ["require", "require.cjs", REQUIRE + PRINT],
    ["import and require, as one copy", "mixed.mjs", MIXED + PRINT],
    ["a worker", "thread.mjs", THREAD],
  ])("%s", async (_, file, code) => {
    write(file, code);
    expect(await run("node", file)).toBe(PLAYED);
  });

  test("node:test", async () => {
    const check = `test("plays", () => assert.equal(play(ouro, player, battlesnake), "${PLAYED}"));`;
    write("node.test.mjs", `import assert from "node:assert"; import test from "node:test"; ${IMPORT}${check}`);
    expect(await run("node", "--test", "--test-reporter=tap", "node.test.mjs")).toContain("# pass 1");
  });

  test("vitest, with import and require as one copy", async () => {
    write("vitest.test.mjs", MIXED + EXPECT);
    const report = await run(ours("vitest"), "run", "--globals", "--reporter=json", "vitest.test.mjs");
    expect(JSON.parse(report).numPassedTests).toBe(1);
  });

  test.each(["node", "jsdom"])("Jest under %s", async (environment) => {
    write("jest.test.js", REQUIRE + EXPECT);
    const report = await run(ours("jest"), "--env", environment, "--json", "jest.test.js");
    expect(JSON.parse(report).numPassedTests).toBe(1);
  });

  test.each(["browser", "node"])("esbuild for %s, with import and require as one copy", async (platform) => {
    write(
      "mixed.js",
      `import * as ouro from "ouro-arcade"; const player = require("ouro-arcade/player");
  const battlesnake = require("ouro-arcade/battlesnake");${PLAY}${PRINT}`,
    );
    await run(theirs("esbuild"), "mixed.js", "--bundle", `--platform=${platform}`, "--outfile=bundle.cjs");
    expect(await run("node", "bundle.cjs")).toBe(PLAYED);
  });

  test("no global is written", async () => {
    expect(await run("node", "globals.mjs")).toBe("[]");
  });
});

describeInBrowser("in Chromium", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** The page plays on its main thread and in a worker, and mounts a game. */
  async function expectToPlay(url: string) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const printed = page.waitForEvent("console", (message) => message.type() === "info");
    const [message] = await Promise.all([Promise.race([printed, failed]), page.goto(url)]);
    expect(JSON.parse(message.text())).toEqual([PLAYED, PLAYED, "snake"]);
  }

  async function expectFolderToPlay(name: string) {
    const site = await serveSite({ root: join(folder, name) });
    onTestFinished(() => site.close());
    await expectToPlay(site.url);
  }

  test("a plain script, with no import map", async () => {
    cpSync(join(folder, "node_modules/ouro-arcade/dist/lib"), join(folder, "plain/lib"), { recursive: true });
    for (const file of ["index.html", "page.mjs", "worker.mjs", "play.mjs"]) {
      const text = read(file).replace('"ouro-arcade"', '"./lib/index.js"');
      write(`plain/${file}`, text.replace(/"ouro-arcade\/(\w+)"/g, '"./lib/$1.js"'));
    }
    await expectFolderToPlay("plain");
  });

  test("esbuild's defaults", async () => {
    mkdirSync(join(folder, "esbuild"));
    write("esbuild/index.html", read("index.html"));
    // Its default format has no import.meta.
    write("classic.mjs", read("page.mjs").replace("import.meta.url", "location.href"));
    await run(theirs("esbuild"), "classic.mjs", "--bundle", "--outfile=esbuild/page.mjs");
    await run(theirs("esbuild"), "worker.mjs", "--bundle", "--outfile=esbuild/worker.mjs");
    await expectFolderToPlay("esbuild");
  });

  describe.each([
    [6, folder],
    [8, ROOT],
  ])("Vite %i", (major, home) => {
    test("build", async () => {
      await run(join(home, "node_modules/.bin/vite"), "build", "--outDir", `vite-${major}`);
      await expectFolderToPlay(`vite-${major}`);
    });

    test("dev", async () => {
      const path = createRequire(join(home, "package.json")).resolve("vite/package.json");
      const vite = await import(join(path, "../dist/node/index.js"));
      expect(Number.parseInt(vite.version, 10)).toBe(major);
      const server = await vite.createServer({
        root: folder,
        cacheDir: `node_modules/.vite-${major}`,
        logLevel: "error",
        server: { host: "127.0.0.1", port: 0 },
      });
      onTestFinished(() => server.close());
      await server.listen();
      await expectToPlay(server.resolvedUrls.local[0]);
    });
  });
});

describe("types and manifest", () => {
  // The error that it expects proves that the types are real.
  const TYPED = `import { createSnake } from "ouro-arcade";
    import { fromBattlesnake, toBattlesnake } from "ouro-arcade/battlesnake";
    import { mount } from "ouro-arcade/player";
    mount(document.body, { game: fromBattlesnake(toBattlesnake(createSnake({ preset: "battlesnake" }), 0)) });
    mount(document.body, { game: createSnake(), bot: (game, snake) => game.safeMoves(snake)[0] }).destroy();
    // @ts-expect-error
    mount(document.body, { game: "snake" });`;

  test.each([
    ["node16", "node16", ["typed.mts", "typed.cts"]],
    ["bundler", "esnext", ["typed.ts"]],
  ])("types resolve under %s", async (resolution, module, files) => {
    for (const file of files) write(file, TYPED);
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--skipDefaultLibCheck"];
    expect(await run(ours("tsc"), ...files, ...flags, "--module", module, "--moduleResolution", resolution)).toBe("");
  });

  test("publint", async () => {
    expect(await run(theirs("publint"), "run", tarball, "--strict")).toContain("All good");
  });

  test("arethetypeswrong", async () => {
    expect(await run(theirs("attw"), tarball)).toContain("No problems found");
  });
});
