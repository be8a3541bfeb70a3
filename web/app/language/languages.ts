import type { Catalogue } from "./catalogue.ts";

export interface Language {
  /** In the language itself. */
  readonly name: string;
  load(): Promise<{ readonly catalogue: Catalogue }>;
}

/** By BCP 47 tag. A language is a file here and a row in this table. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: "English", load: () => import("./en.ts") },
  ko: { name: "한국어", load: () => import("./ko.ts") },
  ja: { name: "日本語", load: () => import("./ja.ts") },
  "zh-Hans": { name: "简体中文", load: () => import("./zh-Hans.ts") },
};

export const FALLBACK = "en";

/** A tag's language and script, with the script inferred: `zh-CN` is `zh-Hans`, and `zh-TW` is `zh-Hant`. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** The offered tag that serves the earliest of the wanted ones. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted
    .map(writingOf)
    .map((writing) => offered.find((tag) => writingOf(tag) === writing))
    .find(Boolean);
}
