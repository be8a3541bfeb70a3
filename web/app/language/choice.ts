// Which language the page is in: the player's choice, or else the browser's.

import * as v from "valibot";
import { Signal } from "../signal.ts";
import { Stored, storageChanged } from "../storage/stored.ts";
import { fillText, text } from "./index.ts";
import { FALLBACK, LANGUAGES, matchLanguage } from "./languages.ts";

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

export function hasLanguageFailed(): boolean {
  return failed === wanted;
}

function wantedLanguage(): string {
  const { value } = languageChoice;
  if (Object.hasOwn(LANGUAGES, value)) return value;
  return matchLanguage(navigator.languages, Object.keys(LANGUAGES)) ?? FALLBACK;
}

async function showLanguage(tag: string, isWanted: () => boolean = () => true): Promise<void> {
  const { catalogue } = await LANGUAGES[tag].load();
  if (!isWanted()) return;
  fillText(catalogue);
  document.documentElement.lang = tag;
  document.querySelector("meta[name=description]")?.setAttribute("content", text.site.description);
}

/** If the catalogue does not come, the page stays in the language that it has. */
async function follow(): Promise<void> {
  const tag = wantedLanguage();
  if (tag === wanted) return;
  [wanted, failed] = [tag, undefined];
  await showLanguage(tag, () => tag === wanted).catch(() => {
    if (tag === wanted) failed = tag;
  });
  languageChanged.raise();
}

/** Fills `text`, and keeps it in step from then on. Throws only if not even English can be had. */
export async function startLanguage(): Promise<void> {
  await follow();
  if (hasLanguageFailed()) await showLanguage(FALLBACK);
  storageChanged.listen(follow);
  addEventListener("languagechange", follow);
  await follow();
}
