// Holds the manual's links, anchors and paths to what is there.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const PAGES = ["README.md", ...filesIn("docs").filter((file) => file.endsWith(".md"))];
/** A path in backticks that begins at one of the source folders. One with a placeholder or a star is passed over. */
const PATH = /`((?:assembly|bench|cli|engine|examples|online|scripts|server|tests|web)\/[\w./-]+)`/g;

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```$/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function linksIn(page, prose = proseOf(page)) {
  return [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

function brokenIn(page, prose = proseOf(page)) {
  const paths = [...prose.matchAll(PATH)].map(([, file]) => ({ file }));
  return [...linksIn(page, prose), ...paths].filter(
    ({ file, anchor }) => !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
}

test.each(PAGES)("all that %s points to is there", (page) => expect(brokenIn(page)).toEqual([]));

test("a missing file, anchor or path would be found", () => {
  const prose = "[a](none.md) [b](api.md#none) [c](#none) `web/none.ts` [d](api.md#options) `web/app/app.ts`";
  expect(brokenIn("docs/api.md", prose)).toHaveLength(4);
});

test("the README leads to every page, and every image is shown", () => {
  const targetsOf = (pages) => pages.flatMap((page) => linksIn(page).map(({ file }) => file));
  expect(PAGES.slice(1).filter((page) => !targetsOf(["README.md"]).includes(join(page)))).toEqual([]);
  expect(filesIn("docs/images").filter((image) => !targetsOf(PAGES).includes(join(image)))).toEqual([]);
});
