import { en } from "./en/index.ts";

/** Every string on the page. Another language is another value of this type, so a missing string does not compile. */
export type Catalogue = typeof en;

export const text: Catalogue = en;
