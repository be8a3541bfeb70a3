import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ouro } from "../command.ts";

/** Outside the project, where `ouro-arcade` is not installed. */
export function folder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "ouro-match-")));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

export function bot(source: string, name = "bot.mjs") {
  const file = join(folder(), name);
  writeFileSync(file, source);
  return file;
}

export function match(players: string[], flags: string) {
  const { status, stdout, stderr } = ouro("match", ...players, ...flags.split(" "), "--json");
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}
