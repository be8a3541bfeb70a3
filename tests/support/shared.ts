// Real files from other programs, which lie in a folder `shared` beside the checkout and are not ours to ship.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "vitest";

const FOLDER = new URL("../../../shared/", import.meta.url);

/** A test of a file or folder in `../shared`. Without it the test says that it was skipped, and in CI it fails. */
export function testWithShared(title: string, name: string, body: (path: string) => void | Promise<void>): void {
  const path = fileURLToPath(new URL(name, FOLDER));
  test(title, async ({ skip }) => {
    if (existsSync(path)) return body(path);
    const missing = `../shared/${name} is missing`;
    if (process.env.CI) throw new Error(`${missing}, and CI must have it.`);
    // Written directly, since the default reporter only counts skipped tests.
    process.stderr.write(`Skipped "${title}": ${missing}.\n`);
    skip(missing);
  });
}
