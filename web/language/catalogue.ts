import type { first } from "./en/first.ts";
import type { later } from "./en/later.ts";

/**
 * The same tables, lists and functions, with any words in place of the English ones. A list or table that is open to
 * any key could lack one unnoticed, so English may not have such a one: write its lists `as const`.
 */
export type Translated<Value> = Value extends string
  ? string
  : Value extends (...values: infer Values) => infer Result
    ? (...values: Values) => Result extends string ? string : Result
    : IsOpen<Value> extends true
      ? never
      : { readonly [Key in keyof Value]: Translated<Value[Key]> };

type IsOpen<Value> = Value extends readonly unknown[]
  ? number extends Value["length"]
    ? true
    : false
  : string extends keyof Value
    ? true
    : false;

/** Each language has a value of each of these two types, so a missing string does not compile. */
export type FirstPart = Translated<typeof first>;
export type LaterPart = Translated<typeof later>;

export type Catalogue = FirstPart & LaterPart;
