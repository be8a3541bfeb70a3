// The built package in a browser.
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { PINNED, PINNED_SHOOTERS, SHOOTER_COMMANDS } from "../../support/pinned.ts";
import { serveSite } from "./browser.ts";

export const LIBRARY = fileURLToPath(new URL("../../../dist/lib", import.meta.url));

function intercept({ url }, response) {
  if (url === "/") response.setHeader("Content-Type", "text/html").end("<!doctype html>");
}

/** Plays the pinned games of both kinds in a page of any browser. */
export async function expectPinnedHashes(page) {
  const site = await serveSite({ root: LIBRARY, intercept });
  onTestFinished(() => site.close());
  await page.goto(site.url);
  // As text, since Vitest would rewrite an import().
  await page.evaluate('import("./index.js").then((library) => void Object.assign(window, library))');
  const hashes = await page.evaluate(
    (json) => {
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
