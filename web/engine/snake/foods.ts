// Snake's foods, one row each. The order is that of the core's `FoodKind`, and replays store a food by its index.

interface FoodRow {
  /** Its character in a level's map and in a game's picture. */
  readonly mark: string;
  /** Its byte in a batch's observations. */
  readonly seen: number;
  /** Whether `specials: true` has it. That must go on meaning the same foods, so a new row says false. */
  readonly usual: boolean;
}

export const FOODS = {
  apple: { mark: "*", seen: 3, usual: false },
  gold: { mark: "$", seen: 9, usual: true },
  fast: { mark: "+", seen: 10, usual: true },
  slow: { mark: "-", seen: 11, usual: true },
  shrink: { mark: "%", seen: 12, usual: true },
  flip: { mark: "~", seen: 13, usual: true },
  ghost: { mark: "?", seen: 14, usual: true },
  poison: { mark: "!", seen: 15, usual: true },
  key: { mark: "(", seen: 16, usual: false },
} satisfies Record<string, FoodRow>;

export type FoodKind = keyof typeof FOODS;
export type SpecialKind = Exclude<FoodKind, "apple" | "key">;

export const FOOD_KINDS = Object.keys(FOODS) as readonly FoodKind[];
/** The foods that can be listed. A key is listed among the pieces, with its chest. */
export const MEAL_KINDS = FOOD_KINDS.filter((kind) => kind !== "key");
export const SPECIAL_KINDS: readonly SpecialKind[] = MEAL_KINDS.filter((kind) => kind !== "apple");
const USUAL_SPECIALS = SPECIAL_KINDS.filter((kind) => FOODS[kind].usual);

/** The kinds that a value of the rule `specials` stands for. */
export function specialKinds(specials: boolean | readonly SpecialKind[] | undefined): readonly SpecialKind[] {
  return specials === true ? USUAL_SPECIALS : specials || [];
}

export function isApple({ kind = "apple" }: { readonly kind?: FoodKind }): boolean {
  return kind === "apple";
}
