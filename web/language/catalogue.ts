import type { en } from "./en/index.ts";

/** The same tables, lists and functions, with any words in place of the English ones. */
type Translated<Value> = Value extends string
  ? string
  : Value extends (...values: infer Values) => infer Result
    ? (...values: Values) => Translated<Result>
    : { readonly [Key in keyof Value]: Translated<Value[Key]> };

/** Each language is a value of this type, so a missing string does not compile. */
export type Catalogue = Translated<typeof en>;
