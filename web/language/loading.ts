// Fetches a catalogue into `text`.

import type { Catalogue } from "./catalogue.ts";
import { fillText, text } from "./index.ts";
import { FALLBACK, LANGUAGES } from "./languages.ts";

let shown = FALLBACK;
let isWhole = false;

export async function showLanguage(tag: string, isWanted: () => boolean = () => true): Promise<void> {
  const { first } = await LANGUAGES[tag].first();
  const rest = isWhole && (await LANGUAGES[tag].later());
  if (!isWanted()) return;
  fillText(first);
  if (rest) fillText(rest.later);
  document.documentElement.lang = shown = tag;
  document.querySelector("meta[name=description]")?.setAttribute("content", text.site.description);
}

/** Adds the later part to `text`, in English if it cannot be had in the page's language. */
export async function completeText(): Promise<Catalogue> {
  isWhole = true;
  const tag = shown;
  const { later } = await LANGUAGES[tag].later().catch(LANGUAGES[FALLBACK].later);
  if (tag === shown) fillText(later);
  return text as Catalogue;
}
