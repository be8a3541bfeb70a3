// What hints call the controls: the keys that are bound now, as this keyboard labels them.

import type { Session } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { preferences } from "../storage/preferences.ts";
import { type Action, bindings, HEADINGS, PLAYERS, USUAL_BINDINGS } from "./bindings.ts";

/** Whether a gamepad, and not a key, mouse or finger, was used last. */
export const lastUsed = { gamepad: false };

const SIGNS: Partial<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Equal: "+",
  "=": "+",
  Add: "+",
  Minus: "−",
  "-": "−",
  Subtract: "−",
  Multiply: "×",
  Divide: "/",
  Decimal: ".",
};

let layout: ReadonlyMap<string, string> | undefined;

/** Only some browsers tell, and those not on plain HTTP or in a frame. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

export function nameOfKey(code: string): string {
  const named: Partial<Record<string, string>> = text.controls.keyNames;
  const bare = code.replace(/^(Key|Digit|Numpad)/, "");
  if (code.startsWith("Numpad")) return text.controls.numpad(SIGNS[bare] ?? bare);
  const typed = layout?.get(code) || bindings.value.typed[code];
  // The capital of ß is two letters.
  const label = typed?.toUpperCase().length === 1 ? typed.toUpperCase() : (typed ?? bare);
  return named[code] ?? SIGNS[label] ?? label;
}

/** The first key of an action, or another. */
export function keyFor(action: Action, index = 0): string {
  return nameOfKey(bindings.value.keys[action][index]);
}

function nameOfSet(codes: readonly string[]): string {
  if (codes.join() === USUAL_BINDINGS.keys.player1.join()) return text.controls.arrows;
  if (codes.every((code) => /^Numpad\d/.test(code))) return codes.map((code) => code.at(-1)).join("");
  const names = codes.map(nameOfKey);
  return names.join(names.every((name) => name.length === 1) ? "" : " ");
}

/** One player's keys among several: "WASD". */
export function keysOfPlayer(player: number): string {
  const codes = bindings.value.keys[PLAYERS[player]];
  const [first, second] = [codes.slice(0, HEADINGS.length), codes.slice(HEADINGS.length)];
  return second.length > 0 ? text.controls.either(nameOfSet(first), nameOfSet(second)) : nameOfSet(first);
}

/** A lone player's keys: "Arrows or WASD". */
export function steeringKeys(): string {
  return text.controls.either(keysOfPlayer(0), keysOfPlayer(1));
}

/** How to start a game, in words for a player without a touch screen and for one with. */
export function startPrompts({ pad }: Session): { readonly keys: string; readonly touch: string } {
  return {
    keys: lastUsed.gamepad ? text.controls.gamepad.toStart : text.play.pressToStart,
    touch: preferences.value.screenPad && !pad ? text.controls.padToStart : text.play.swipeToStart,
  };
}
