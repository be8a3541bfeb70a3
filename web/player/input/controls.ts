// What the input devices share: the keys' actions, and the player that they work.

import type { Direction } from "../../engine/index.ts";
import type { GameControls } from "../definition.ts";
import type { Command } from "../driver.ts";

export type Phase = "ready" | "playing" | "paused" | "over";

/** A player, as the devices see it. */
export interface Controlled {
  readonly canvas: HTMLCanvasElement;
  readonly phase: Phase;
  readonly people: number;
  readonly controls: GameControls;
  play(): void;
  steer(direction: Direction, seat?: number): void;
  command(command: Command): void;
}

export const ZOOM_STEP = 1.5;

/** The order of the keys in one person's set. */
export const KEY_DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];
export const PLAYERS = ["player1", "player2", "player3", "player4"] as const;

/** Keys are known by `code`, their position, which no layout or input method changes. */
export const DEFAULT_KEYS = {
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

export type Action = keyof typeof DEFAULT_KEYS;
export type Keys = Readonly<Record<Action, readonly string[]>>;

export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

export function actionOn(keys: Keys, code: string): Action | undefined {
  return ACTIONS.find((action) => keys[action].includes(code));
}

/** Which way a key steers, and for which of `people`. One person alone has the first two sets. */
export function steeringOf(keys: Keys, code: string, people = 1): { direction: Direction; seat: number } | undefined {
  const set = PLAYERS.findIndex((player) => keys[player].includes(code));
  if (set < 0 || set >= Math.max(2, people)) return undefined;
  const direction = KEY_DIRECTIONS[keys[PLAYERS[set]].indexOf(code) % KEY_DIRECTIONS.length];
  return { direction, seat: people > 1 ? set : 0 };
}

/** The control that a key holds down, in a game that has such. */
export function heldControlOf(keys: Keys, code: string): Action | undefined {
  const action = actionOn(keys, code);
  return action === "fire" || action === "bomb" || action === "focus" ? action : undefined;
}

/** What a key does: nothing of ours if it is `"browser"`. Unless it `repeats`, a held key acts once. */
export type KeyAction = { run(): void; readonly repeats?: boolean } | "browser";

export interface InputConfig {
  /** Where keys, touches and the wheel are listened for: the window, or an element that can take the focus. */
  readonly target: Window | HTMLElement;
  /** The default is `DEFAULT_KEYS`. */
  keys?(): Keys;
  /** False while something covers the game, such as a dialog. */
  isEnabled?(): boolean;
  /** The page's own use of a key, which comes before the game's. */
  menuAction?(event: KeyboardEvent): KeyAction | undefined;
  /** Gamepads belong to the whole page, so only one `Input` should ask for them. */
  readonly gamepads?: boolean;
}
