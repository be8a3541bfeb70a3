// A user's project, which has the built package installed.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/lib/cli.js");

/** `run` saves the code as `file`, runs Node with `command`, and returns what it printed. It must exit with 0. */
export function userProject(...tools: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "ouro-project-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  writeFileSync(join(folder, "node_modules/.bin/ouro"), `#!/bin/sh\nexec node "${COMMAND}" "$@"\n`, { mode: 0o755 });
  symlinkSync(ROOT, join(folder, "node_modules/ouro-arcade"), "junction");
  for (const tool of tools)
    symlinkSync(join(ROOT, "node_modules", tool), join(folder, "node_modules", tool), "junction");

  function run(code: string, file = "example.js", command = [file]): string {
    writeFileSync(join(folder, file), code);
    const options = {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "1" },
      timeout: 200_000,
    } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  return { folder, run };
}
