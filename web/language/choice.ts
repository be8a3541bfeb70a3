// Which language the page is in: the player's choice, or else the browser's.

import * as v from "valibot";
import { Signal } from "../shell/signal.ts";
import { Stored, storageChanged } from "../shell/storage/stored.ts";
import type { Catalogue } from "./catalogue.ts";
import { fillText, text } from "./index.ts";
import { FALLBACK, LANGUAGES } from "./languages.ts";
import { matchLanguage } from "./match.ts";

export const AUTOMATIC = "auto";
const LONGEST_TAG = 35;

/** A tag that this release does not offer is kept, and counts as automatic. */
export const languageChoice = new Stored(
  "language",
  1,
  v.pipe(v.string(), v.maxLength(LONGEST_TAG)),
  AUTOMATIC,
  (own, imported) => (own === AUTOMATIC ? imported : own),
);

/** Raised when `text` is in another language, or has failed to be. */
export const languageChanged = new Signal();

let wanted: string | undefined;
let failed: string | undefined;
let shown = FALLBACK;
let isWhole = false;

export function hasLanguageFailed(): boolean {
  return failed === wanted;
}

function wantedLanguage(): string {
  const { value } = languageChoice;
  if (Object.hasOwn(LANGUAGES, value)) return value;
  return matchLanguage(navigator.languages, Object.keys(LANGUAGES)) ?? FALLBACK;
}

async function show(tag: string, isWanted: () => boolean = () => true): Promise<void> {
  const { first } = await LANGUAGES[tag].first();
  const rest = isWhole && (await LANGUAGES[tag].later());
  if (!isWanted()) return;
  fillText(first);
  if (rest) fillText(rest.later);
  document.documentElement.lang = shown = tag;
  document.querySelector("meta[name=description]")?.setAttribute("content", text.site.description);
}

/** If the catalogue does not come, the page stays in the language that it has. */
async function follow(): Promise<void> {
  const tag = wantedLanguage();
  if (tag === wanted) return;
  [wanted, failed] = [tag, undefined];
  await show(tag, () => tag === wanted).catch(() => {
    if (tag === wanted) failed = tag;
  });
  languageChanged.raise();
}

/** Fills `text`, and keeps it in step from then on. Throws only if not even English can be had. */
export async function startLanguage(): Promise<void> {
  await follow();
  if (hasLanguageFailed()) await show(FALLBACK);
  storageChanged.listen(follow);
  addEventListener("languagechange", follow);
  await follow();
}

/** Adds the later part to `text`, in English if it cannot be had in the page's language. */
export async function completeText(): Promise<Catalogue> {
  isWhole = true;
  const tag = shown;
  const { later } = await LANGUAGES[tag].later().catch(LANGUAGES[FALLBACK].later);
  if (tag === shown) fillText(later);
  return text as Catalogue;
}
