// The built package in a browser.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { PINNED, PINNED_SHOOTERS, SHOOTER_COMMANDS } from "../../support/pinned.ts";
import { serveSite } from "./browser.ts";

const LIBRARY = fileURLToPath(new URL("../../../dist/lib", import.meta.url));
const VALIBOT = new URL("../../../node_modules/valibot/dist/index.mjs", import.meta.url);
const HTML = '<script type="importmap">{ "imports": { "valibot": "./valibot.js" } }</script>';

function intercept({ url }, response) {
  if (url === "/") response.setHeader("Content-Type", "text/html").end(HTML);
  if (url === "/valibot.js") response.setHeader("Content-Type", "text/javascript").end(readFileSync(VALIBOT));
}

/** Plays the pinned games of both kinds in a page of Playwright's or Puppeteer's. */
export async function expectPinnedHashes(page) {
  const site = await serveSite({ root: LIBRARY, intercept });
  onTestFinished(() => site.close());
  await page.goto(site.url);
  // As text, since Vitest would rewrite an import().
  const library = await page.evaluateHandle('import("./index.js")');
  const hashes = await library.evaluate(
    ({ createSnake, createShooter }, json) => {
      const [snakes, shooters, commands] = JSON.parse(json);
      const hashAfter = (game, moves) => {
        game.run(Uint8Array.from(moves));
        return game.hash();
      };
      return [
        ...snakes.map(({ options, moves }) => hashAfter(createSnake(options), moves)),
        ...shooters.map(({ options }) => hashAfter(createShooter(options), commands)),
      ];
    },
    JSON.stringify([PINNED, PINNED_SHOOTERS, SHOOTER_COMMANDS]),
  );
  expect(hashes).toEqual([...PINNED, ...PINNED_SHOOTERS].map(({ hash }) => hash));
}
