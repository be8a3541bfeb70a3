// Which key does what. Keys are known by `code`, their position, which no layout or input method changes.

import * as v from "valibot";
import type { Heading } from "../cabinet.ts";
import { Stored } from "../storage/stored.ts";

/** The order of the keys in a player's set. */
export const HEADINGS: readonly Heading[] = ["up", "left", "down", "right"];
export const PLAYERS = ["player1", "player2", "player3", "player4"] as const;

/** Rebinding changes the key in a place and never the number of places, so nothing is ever left without a key. */
const RELEASED = {
  player1: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  player2: ["KeyW", "KeyA", "KeyS", "KeyD"],
  player3: ["KeyI", "KeyJ", "KeyK", "KeyL"],
  player4: ["KeyG", "KeyV", "KeyB", "KeyN", "Numpad8", "Numpad4", "Numpad5", "Numpad6"],
  fire: ["Space", "KeyZ"],
  bomb: ["KeyX"],
  focus: ["ShiftLeft", "ShiftRight"],
  pause: ["KeyP"],
  restart: ["KeyR"],
  zoomIn: ["Equal", "NumpadAdd", "KeyE"],
  zoomOut: ["Minus", "NumpadSubtract", "KeyQ"],
};

export type Action = keyof typeof RELEASED;
export type Keys = Readonly<Record<Action, readonly string[]>>;

export const ACTIONS = Object.keys(RELEASED) as Action[];

const KEY_FAMILIES = [
  /Key[A-Z]|Digit\d|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal)/,
  /Arrow(Up|Left|Down|Right)|(Shift|Bracket)(Left|Right)|Page(Up|Down)|Intl(Backslash|Ro|Yen)/,
  /Back(space|slash|quote)|Space|Minus|Equal|Comma|Period|Slash|Semicolon|Quote|Insert|Delete|Home|End/,
];
/** Escape, Enter and Tab are not among these, so that the menus work whatever is bound. */
export const BINDABLE = new RegExp(`^(${KEY_FAMILIES.map(({ source }) => source).join("|")})$`);

const code = v.pipe(v.string(), v.regex(BINDABLE));

function isWhole(keys: Partial<Keys>): boolean {
  const all = ACTIONS.flatMap((action) => keys[action] ?? []);
  return (
    ACTIONS.every((action) => keys[action]?.length === RELEASED[action].length) && new Set(all).size === all.length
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

export const USUAL_BINDINGS: Bindings = { keys: RELEASED, typed: {} };

/** An import fills them in only if no key was ever changed here. */
export const bindings = new Stored(
  "keys",
  1,
  schema as v.GenericSchema<unknown, Bindings>,
  USUAL_BINDINGS,
  (own, imported) => (own === USUAL_BINDINGS ? imported : own),
);

export function actionOn(code: string, keys = bindings.value.keys): Action | undefined {
  return ACTIONS.find((action) => keys[action].includes(code));
}

/** Which way a key steers, and which of `people` players it belongs to. One player has the first two sets. */
export function steeringOf(code: string, people = 1): { heading: Heading; player: number } | undefined {
  const { keys } = bindings.value;
  const set = PLAYERS.findIndex((player) => keys[player].includes(code));
  if (set < 0 || set >= Math.max(2, people)) return undefined;
  return { heading: HEADINGS[keys[PLAYERS[set]].indexOf(code) % HEADINGS.length], player: people > 1 ? set : 0 };
}

/** The control that a key holds down, in a game that has such. */
export function heldControlOf(code: string): Action | undefined {
  const action = actionOn(code);
  return action === "fire" || action === "bomb" || action === "focus" ? action : undefined;
}
