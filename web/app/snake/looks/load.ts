// Every look by its name. Each fruit and world is fetched when it is first wanted.

import type { Signal } from "@preact/signals";
import type { FoodPicture } from "../../../paint/snake/foods.ts";
import { FIRST_LOOKS, type Looks } from "../../../paint/snake/looks/looks.ts";
import type { World, WorldName } from "../../../paint/snake/looks/world.ts";

/** A snake's colour is its place here, as in `skinOf`. */
// biome-ignore format: those from the start, then those that are earned
export const SNAKES = [
  "gold", "blue", "pink", "white", "violet", "orange", "mint", "brown",
  "lime", "ruby", "lilac", "slate",
] as const;

export const FRUITS = {
  apple: async () => FIRST_LOOKS.fruit,
  pear: async () => (await import("../../../paint/snake/looks/fruits/pear.ts")).pear,
  strawberry: async () => (await import("../../../paint/snake/looks/fruits/strawberry.ts")).strawberry,
  watermelon: async () => (await import("../../../paint/snake/looks/fruits/watermelon.ts")).watermelon,
  grapes: async () => (await import("../../../paint/snake/looks/fruits/grapes.ts")).grapes,
  pineapple: async () => (await import("../../../paint/snake/looks/fruits/pineapple.ts")).pineapple,
} satisfies Record<string, () => Promise<FoodPicture>>;

export const WORLDS: Readonly<Record<WorldName, () => Promise<World>>> = {
  garden: async () => FIRST_LOOKS.world,
  pond: async () => (await import("../../../paint/snake/looks/worlds/pond.ts")).pond,
  desert: async () => (await import("../../../paint/snake/looks/worlds/desert.ts")).desert,
  reef: async () => (await import("../../../paint/snake/looks/worlds/reef.ts")).reef,
};

export interface Outfit {
  readonly snake: (typeof SNAKES)[number];
  readonly fruit: keyof typeof FRUITS;
  readonly world: WorldName;
}

/** As it is stored, so it may name looks that only a newer release has. */
interface Choice {
  readonly colour: number | null;
  readonly fruit?: string;
  readonly world?: string;
}

/** The first look of its kind stands in for one that is unknown. */
export function outfitOf({ colour, fruit = "", world = "" }: Choice): Outfit {
  return {
    snake: SNAKES[colour ?? 0] ?? "gold",
    fruit: Object.hasOwn(FRUITS, fruit) ? (fruit as Outfit["fruit"]) : "apple",
    world: Object.hasOwn(WORLDS, world) ? (world as WorldName) : "garden",
  };
}

/** Makes `worn` the choice. If a part fails to load, it wears the others and then rejects. */
export async function dress(worn: Signal<Looks>, choice: () => Choice): Promise<void> {
  const outfit = outfitOf(choice());
  const [fruit, world] = await Promise.allSettled([FRUITS[outfit.fruit](), WORLDS[outfit.world]()]);
  // A slow download must not overtake a later choice.
  if (JSON.stringify(outfit) !== JSON.stringify(outfitOf(choice()))) return;
  const old = worn.peek();
  const looks: Looks = {
    colour: SNAKES.indexOf(outfit.snake),
    fruit: fruit.status === "fulfilled" ? fruit.value : old.fruit,
    world: world.status === "fulfilled" ? world.value : old.world,
  };
  // New looks restart a game's animations.
  if (looks.colour !== old.colour || looks.fruit !== old.fruit || looks.world !== old.world) worn.value = looks;
  for (const part of [fruit, world]) if (part.status === "rejected") throw part.reason;
}
