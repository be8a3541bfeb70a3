// For modules that are loaded on demand. Importing this waits for the part of the catalogue that the first load lacks.

import type { Catalogue } from "./catalogue.ts";
import { completeText } from "./loading.ts";

/** The same object as that of index.ts, with all its strings. */
export const text: Catalogue = await completeText();
