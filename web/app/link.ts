import { showAddress } from "./history.ts";

/** The values of an address's query, which say what to show: `{ game: "snake", preset: "box" }`. */
export type Link = Readonly<Record<string, string>>;

/** Servers refuse long request lines, so longer values go in the fragment, which is never sent. */
const LONGEST_QUERY_VALUE = 40;

export function currentLink(): Link {
  const fragment = location.hash.includes("=") ? location.hash.slice(1) : "";
  return Object.fromEntries([...new URLSearchParams(location.search), ...new URLSearchParams(fragment)]);
}

export function addressOf(link: Link): string {
  const [query, fragment] = [new URLSearchParams(), new URLSearchParams()];
  for (const [name, value] of Object.entries(link))
    (value.length > LONGEST_QUERY_VALUE ? fragment : query).set(name, value);
  const address = new URL(location.href);
  address.search = String(query);
  address.hash = String(fragment);
  return address.href;
}

export function showLink(link: Link, how: "push" | "replace"): void {
  showAddress(addressOf(link), how);
}

/** Goes there from outside the screens, as the browser's own buttons do. */
export function followLink(link: Link): void {
  showLink(link, "push");
  dispatchEvent(new PopStateEvent("popstate"));
}

/** A link's value as a number if it is written as one. Anything else stays text, for the engine to name in its error. */
export function numberIn(value: string | undefined): number | undefined {
  return value !== undefined && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : (value as undefined);
}
