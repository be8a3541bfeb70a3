import { signal } from "@preact/signals";
import type { Catalogue } from "./catalogue.ts";

/**
 * Every string on the page. `main.ts` fills this before the rest runs, and a change of language refills it in place.
 * So a module may keep one of its tables, but must read a string only when it shows it. A component that has read one
 * renders again in the new language.
 */
export const text = {} as Catalogue;

const fills = signal(0);

type Table = Record<string, unknown>;

function refill(table: Table, from: object): void {
  for (const [key, value] of Object.entries(from)) {
    if (typeof value === "object") {
      table[key] ??= Array.isArray(value) ? [] : {};
      refill(table[key] as Table, value);
    } else {
      const get = (): unknown => {
        void fills.value;
        return value;
      };
      Object.defineProperty(table, key, { get, enumerable: true, configurable: true });
    }
  }
}

export function fillText(catalogue: Catalogue): void {
  refill(text, catalogue);
  fills.value++;
}

/** Looks a stored name up in one of the catalogue's tables. A name from another release is shown as it is. */
export function wordFor(table: Readonly<Record<string, string>>, name: string): string {
  return Object.hasOwn(table, name) ? table[name] : name;
}
