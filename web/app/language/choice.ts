// Which language the page is in: the player's choice, or else the browser's.

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { nextChance } from "../failures.ts";
import { Stored } from "../storage/stored.ts";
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

/** The language that was asked for last, and whether its catalogue has failed to come. */
const request = signal<{ readonly tag?: string; readonly hasFailed?: boolean }>({});

export function hasLanguageFailed(): boolean {
  return request.value.hasFailed ?? false;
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

/** If the catalogue does not come, the page stays in the language that it has until a later try succeeds. */
async function follow(): Promise<void> {
  const tag = wantedLanguage();
  const isWanted = (): boolean => tag === request.peek().tag;
  const attempt = async (): Promise<void> => {
    try {
      await showLanguage(tag, isWanted);
      if (isWanted()) request.value = { tag };
    } catch {
      if (isWanted()) request.value = { tag, hasFailed: true };
      void nextChance().then(() => (isWanted() ? attempt() : undefined));
    }
  };
  if (isWanted()) return;
  request.value = { tag };
  await attempt();
}

/** Fills `text`, and keeps it in step from then on. Throws only if not even English can be had. */
export async function startLanguage(): Promise<void> {
  await follow();
  if (hasLanguageFailed()) await showLanguage(FALLBACK);
  effect(() => void follow());
  addEventListener("languagechange", follow);
  await follow();
}
