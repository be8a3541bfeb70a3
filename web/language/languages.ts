import type { FirstPart, LaterPart } from "./catalogue.ts";

export interface Language {
  /** In the language itself. */
  readonly name: string;
  first(): Promise<{ readonly first: FirstPart }>;
  later(): Promise<{ readonly later: LaterPart }>;
}

/** By BCP 47 tag. A language is a folder here and a row in this table. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: "English", first: () => import("./en/first.ts"), later: () => import("./en/later.ts") },
  ko: { name: "한국어", first: () => import("./ko/first.ts"), later: () => import("./ko/later.ts") },
  ja: { name: "日本語", first: () => import("./ja/first.ts"), later: () => import("./ja/later.ts") },
  "zh-Hans": { name: "简体中文", first: () => import("./zh-Hans/first.ts"), later: () => import("./zh-Hans/later.ts") },
};

export const FALLBACK = "en";
