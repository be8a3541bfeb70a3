// Checks that the links, anchors and paths in the docs exist.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const filesIn = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const MANUAL = filesIn("docs").filter((file) => file.endsWith(".md"));
const SOURCE_READMES = ["assembly", "cli", "tests", "web"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith("README.md"))
    .map((file) => join(folder, file)),
);
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL, ...SOURCE_READMES];
/** A path in backticks that starts at a top-level folder. Paths with a placeholder or a star do not match. */
const PATH = /`((?:assembly|cli|docs|scripts|tests|web)\/[\w./-]+)`/g;

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```$/gms, "");

/** The anchors that GitHub generates for a page's headings. */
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

test.each(PAGES)("every link and path in %s exists", (page) => expect(brokenIn(page)).toEqual([]));

test("a missing file, anchor or path would be found", () => {
  const prose = "[a](none.md) [b](api.md#none) [c](#none) `web/none.ts` [d](api.md#errors) `tests/docs.test.ts`";
  expect(brokenIn("docs/api.md", prose)).toHaveLength(4);
});

test("the README leads to every page, and every image is shown", () => {
  const targetsOf = (pages) => pages.flatMap((page) => linksIn(page).map(({ file }) => file));
  expect(MANUAL.filter((page) => !targetsOf(["README.md"]).includes(join(page)))).toEqual([]);
  expect(filesIn("docs/images").filter((image) => !targetsOf(PAGES).includes(join(image)))).toEqual([]);
});
