import type { catalogue as english } from "./en.ts";

/**
 * The same tables, lists and functions, with any words in place of the English ones. A list or table that is open to
 * any key could lack one unnoticed, so English may not have such a one: write its lists `as const`.
 */
type Translated<Value> = Value extends string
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

/** Each language has a value of this type, so a missing string does not compile. */
export type Catalogue = Translated<typeof english>;
