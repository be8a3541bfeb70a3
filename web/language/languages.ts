import type { Catalogue } from "./catalogue.ts";

export interface Language {
  /** In the language itself. */
  readonly name: string;
  load(): Promise<Catalogue>;
}

/** By BCP 47 tag. A language is a folder here and a row in this table. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  en: { name: "English", load: async () => (await import("./en/index.ts")).en },
};

export const FALLBACK = "en";
