// The looks that the player has chosen, and those that have loaded and are worn.

import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { FIRST_LOOKS } from "../../../paint/snake/looks/looks.ts";
import { nextChance } from "../../failures.ts";
import { count } from "../../storage/format.ts";
import { byChoice, Stored } from "../../storage/stored.ts";

/** The page starts in the first looks if the chosen ones take longer than this. */
const LONGEST_WAIT_MS = 3000;

/** The player's snake, alone and in rooms. Version 1 had only the first eight. */
export const playerColour = new Stored("colour", 2, v.nullable(count), null, (own, imported) => own ?? imported);

/** A name that only a newer release knows is kept, and the first look shows in its place. */
const name = v.optional(v.string());
const schema = v.object({ fruit: name, world: name });
export const chosenLooks = new Stored<v.InferOutput<typeof schema>>("looks", 1, schema, {}, byChoice({}));

export const worn = signal(FIRST_LOOKS);

/** Wears the choice. What does not load is asked for again at the next chance. */
async function dress(): Promise<void> {
  try {
    await (await import("./load.ts")).dress(worn, () => ({ ...chosenLooks.value, colour: playerColour.value }));
  } catch {
    void nextChance().then(dress);
  }
}

/** From now on `worn` follows the choice. Resolves once it has caught up, or has failed to. */
export function wearChosenLooks(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    effect(() => {
      const isChosen = [playerColour.value, ...Object.values(chosenLooks.value)].some(Boolean);
      if (isChosen || worn.peek() !== FIRST_LOOKS) void dress().then(resolve);
      else resolve();
    });
  });
}
