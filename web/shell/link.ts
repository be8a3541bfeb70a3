import type { Link } from "./cabinet.ts";

export function currentLink(): Link {
  return Object.fromEntries(new URLSearchParams(location.search));
}

function addressOf(link: Link): string {
  const query = String(new URLSearchParams(link));
  return query ? `?${query}` : location.pathname;
}

export function showLink(link: Link, how: "push" | "replace"): void {
  try {
    if (how === "push") history.pushState(null, "", addressOf(link));
    else history.replaceState(null, "", addressOf(link));
  } catch {
    // A sandboxed frame may refuse, and the game does not depend on its address.
  }
}

/** A link's value as a number if it is written as one. Anything else stays text, for the engine to name in its error. */
export function numberIn(value: string | undefined): number | undefined {
  return value !== undefined && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : (value as undefined);
}
