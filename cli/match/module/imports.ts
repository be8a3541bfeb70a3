// Gives a module this copy of the package, whichever one it would have found. Functions such as `createBots` take only
// their own copy's games.

import type { ResolveHook } from "node:module";

const PACKAGE = /^ouro-arcade(?:\/(\w+))?$/;

/** The exports are built beside this file. */
export function ownCopyOf(specifier: string): string | undefined {
  const found = PACKAGE.exec(specifier);
  return found ? new URL(`${found[1] ?? "index"}.js`, import.meta.url.toString()).href : undefined;
}

export const resolve: ResolveHook = (specifier, context, next) => next(ownCopyOf(specifier) ?? specifier, context);
