// "Surprise me": a mix of two or three switches, with a twist or two among them.

import { NEEDS_NO_APPLES, TWISTS } from "../../../engine/snake/presets.ts";
import { SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { excludedBy } from "./rules.ts";

/** A game that cannot be lost is no surprise. */
const EXTRAS = SWITCHES.filter((name) => name !== "peaceful");
const MOST_TWISTS = 2;

function suits(name: Switch, mix: readonly Switch[]): boolean {
  const all = [...mix, name];
  // Apples do not score in a trail, so a rule about them would be idle. Nor does a trail last long enough for a sprint.
  const isIdle = (each: Switch): boolean => !NEEDS_NO_APPLES.includes(each) || each === "sprint";
  if (all.includes("trail") && all.some(isIdle)) return false;
  return (
    !mix.includes(name) && !excludedBy(name, mix) && TWISTS.filter((twist) => all.includes(twist)).length <= MOST_TWISTS
  );
}

/** It has nothing in common with the mix `last`, unless it needs to. `random` is like `Math.random`. */
export function surprise(last: readonly Switch[], random: () => number): Switch[] {
  const pick = (names: readonly Switch[]): Switch => {
    const fresh = names.filter((name) => !last.includes(name));
    const from = fresh.length > 0 ? fresh : names;
    return from[Math.floor(random() * from.length)];
  };
  const mix = [pick(TWISTS)];
  for (let more = random() < 0.5 ? 1 : 2; more > 0; more--) mix.push(pick(EXTRAS.filter((name) => suits(name, mix))));
  return SWITCHES.filter((name) => mix.includes(name));
}
