import { readdirSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { text } from "../../../web/app/language/index.ts";

const WEB = new URL("../../../web/", import.meta.url);
/** These start work as they load. */
const ENTRIES = /^main\.ts$|worker\.ts$|\.d\.ts$/;

function watched(table, path, reads) {
  return new Proxy(table, {
    get(_, key) {
      const value = table[key];
      if (typeof value === "object") return watched(value, `${path}.${key}`, reads);
      if (Object.hasOwn(table, key) && key !== "length") reads.push(`${path}.${key}`);
      return value;
    },
  });
}

it("has no module that keeps a string from when it loaded, which a change of language would miss", async () => {
  const reads = [];
  const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });
  for (const name of ["document", "matchMedia"]) vi.stubGlobal(name, anything);
  vi.doMock("../../../web/app/language/index.ts", () => ({ text: watched(text, "text", reads) }));
  const files = readdirSync(WEB, { recursive: true }).filter((file) => /\.tsx?$/.test(file) && !ENTRIES.test(file));
  const kept = [];
  for (const file of files) {
    await import(new URL(file, WEB).pathname);
    kept.push(...reads.splice(0).map((read) => `${read}, on importing ${file}`));
  }
  expect(files.length).toBeGreaterThan(100);
  // The first draft's name is the player's text from then on.
  expect(kept.filter((read) => !read.startsWith("text.editor.untitled,"))).toEqual([]);
});
