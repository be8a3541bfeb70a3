import type { Catalogue } from "./catalogue.ts";

/**
 * Every string on the page. `main.ts` fills this before the rest runs, and a change of language refills it in place.
 * So a module may keep one of its tables, but must read a string only when it shows it.
 */
export const text = {} as Catalogue;

type Table = Record<string, unknown>;

function refill(table: Table, from: object): void {
  for (const [key, value] of Object.entries(from)) {
    if (typeof value === "object") {
      table[key] ??= Array.isArray(value) ? [] : {};
      refill(table[key] as Table, value);
    } else {
      table[key] = value;
    }
  }
}

export function fillText(catalogue: Catalogue): void {
  refill(text, catalogue);
}
