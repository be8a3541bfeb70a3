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
};

export const FALLBACK = "en";
