// The keys that the player has chosen, and what hints call them on this keyboard.

import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  ACTIONS,
  type Action,
  actionOn,
  DEFAULT_KEYS,
  KEY_DIRECTIONS,
  type Keys,
  PLAYERS,
} from "../../player/input/controls.ts";
import { text } from "../language/index.ts";
import { Stored } from "../storage/stored.ts";

const KEY_FAMILIES = [
  /Key[A-Z]|Digit\d|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal)/,
  /Arrow(Up|Left|Down|Right)|(Shift|Bracket)(Left|Right)|Page(Up|Down)|Intl(Backslash|Ro|Yen)/,
  /Back(space|slash|quote)|Space|Minus|Equal|Comma|Period|Slash|Semicolon|Quote|Insert|Delete|Home|End/,
];
/** Escape, Enter and Tab are not among these, so that the menus work whatever is bound. */
export const BINDABLE = new RegExp(`^(${KEY_FAMILIES.map(({ source }) => source).join("|")})$`);

const code = v.pipe(v.string(), v.regex(BINDABLE));

/** Rebinding changes the key in a place and never the number of places, so nothing is ever left without a key. */
function isWhole(keys: Partial<Keys>): boolean {
  const all = ACTIONS.flatMap((action) => keys[action] ?? []);
  return (
    ACTIONS.every((action) => keys[action]?.length === DEFAULT_KEYS[action].length) && new Set(all).size === all.length
  );
}

const schema = v.object({
  keys: v.pipe(v.record(v.picklist(ACTIONS), v.array(code)), v.check<Partial<Record<Action, string[]>>>(isWhole)),
  /** What a key typed when it was bound, for browsers that do not tell the layout. */
  typed: v.record(code, v.pipe(v.string(), v.length(1))),
});

interface Bindings {
  readonly keys: Keys;
  readonly typed: Readonly<Partial<Record<string, string>>>;
}

export const USUAL_BINDINGS: Bindings = { keys: DEFAULT_KEYS, typed: {} };

/** Imports each key, unless its place or the key itself was rebound here. */
function merge(own: Bindings, imported: Bindings): Bindings {
  const isChosen = (place?: Place): boolean =>
    place !== undefined && own.keys[place.action][place.index] !== DEFAULT_KEYS[place.action][place.index];
  let { keys } = own;
  for (const action of ACTIONS) {
    for (const [index, key] of imported.keys[action].entries()) {
      if (!isChosen({ action, index }) && !isChosen(placeOf(keys, key))) keys = rebind(keys, { action, index }, key);
    }
  }
  return { keys, typed: { ...imported.typed, ...own.typed } };
}

export const bindings = new Stored("keys", 1, schema as v.GenericSchema<unknown, Bindings>, USUAL_BINDINGS, merge);

/** Where a key is bound. */
export interface Place {
  readonly action: Action;
  readonly index: number;
}

export function placeOf(keys: Keys, code: string): Place | undefined {
  const action = actionOn(keys, code);
  return action && { action, index: keys[action].indexOf(code) };
}

/** Puts `code` in a place. Where it was before, if anywhere, gets that place's old key. */
export function rebind(keys: Keys, { action, index }: Place, code: string): Keys {
  const old = keys[action][index];
  const swap = (each: string): string => (each === old ? code : each === code ? old : each);
  return { ...keys, ...Object.fromEntries(ACTIONS.map((each) => [each, keys[each].map(swap)])) };
}

/** Whether a gamepad, and not a key, mouse or finger, was used last. */
export const isGamepadInUse = signal(false);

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

const layout = signal<ReadonlyMap<string, string>>();

/** Only some browsers tell, and those not on plain HTTP or in a frame. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  layout.value = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

export function nameOfKey(code: string): string {
  const named: Partial<Record<string, string>> = text.controls.keyNames;
  const bare = code.replace(/^(Key|Digit|Numpad)/, "");
  if (code.startsWith("Numpad")) return text.controls.numpad(SIGNS[bare] ?? bare);
  const typed = layout.value?.get(code) || bindings.value.typed[code];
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
  const [first, second] = [codes.slice(0, KEY_DIRECTIONS.length), codes.slice(KEY_DIRECTIONS.length)];
  return second.length > 0 ? text.controls.either(nameOfSet(first), nameOfSet(second)) : nameOfSet(first);
}

/** A lone player's keys: "Arrows or WASD". */
export function steeringKeys(): string {
  return text.controls.either(keysOfPlayer(0), keysOfPlayer(1));
}
