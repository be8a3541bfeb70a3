import type { FirstPart, LaterPart } from "./catalogue.ts";

/**
 * The strings of the first load; whole.ts has all of them. `main.ts` fills this before the rest runs, and a change of
 * language refills it in place. So a module may keep one of its tables, but must read a string only when it shows it.
 */
export const text = {} as FirstPart;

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

export function fillText(part: FirstPart | LaterPart): void {
  refill(text, part);
}
