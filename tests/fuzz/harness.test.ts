import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { OuroError } from "../../web/engine/index.ts";
import { attempt } from "./support/fuzz.ts";

test("the engine runs on the core with assertions, and a trap is no refusal", () => {
  const [lower, upper] = [core.allocate(2n ** 20n), core.allocate(2n ** 20n)];
  core.release(lower);
  // The release core would take this without a word.
  expect(() => attempt(() => core.release(lower))).toThrow(WebAssembly.RuntimeError);
  core.release(upper);
});

test("a message shows what it quotes, and stays one line", () => {
  expect(new OuroError("no “a\n\x7f\x9b\u2028\u202e\ud83d뱀🐍”").message).toBe(
    "no “a\\u000a\\u007f\\u009b\\u2028\\u202e\\ud83d뱀🐍”",
  );
});

test.for([
  ["a loop", { seconds: 0.2, megabytes: 2048 }, "for (;;);", "0.2 s"],
  ["a leak", { seconds: 50, megabytes: 100 }, "globalThis.kept = Buffer.alloc(2 ** 27, 1); for (;;);", "100 MiB"],
] as const)("the watchdog stops %s", ([what, caps, work, cap]) => {
  const watchdog = JSON.stringify(new URL("../support/watchdog.js", import.meta.url));
  const script = `import(${watchdog}).then(({ watch }) => { watch(${JSON.stringify({ what, ...caps })}); ${work} })`;
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8", timeout: 55_000 });
  expect(stderr).toContain(`Stopped past ${cap}: ${what}`);
  expect(status).not.toBe(0);
});
