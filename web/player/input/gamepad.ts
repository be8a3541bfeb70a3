// Gamepads with the standard mapping, read once a frame for as long as one is plugged in.

import type { Direction } from "../../engine/index.ts";
import { everyFrame } from "../loop.ts";
import type { Controlled } from "./controls.ts";
import { directionOf, tiltOf } from "./stick.ts";

/** In the order of the standard mapping, by the names on an Xbox pad. */
const BUTTONS = [
  "a",
  "b",
  "x",
  "y",
  "lb",
  "rb",
  "lt",
  "rt",
  "select",
  "start",
  "ls",
  "rs",
  "up",
  "down",
  "left",
  "right",
] as const;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;

export type PadButton = (typeof BUTTONS)[number];

export interface Reading {
  readonly held: ReadonlySet<PadButton>;
  /** Since the last reading. A push of the stick counts as a press of the d-pad. */
  readonly pressed: readonly PadButton[];
  readonly released: readonly PadButton[];
  /** A direction that has been held for long enough to count again. */
  readonly repeated: Direction | undefined;
  readonly tilt: readonly [x: number, y: number];
  /** The right stick, downwards. */
  readonly scroll: number;
}

export function isDirection(button: PadButton): button is Direction {
  return BUTTONS.indexOf(button) >= BUTTONS.indexOf("up");
}

/** Tells what was pressed on one gamepad since the last look. */
export class Reader {
  #held = new Set<PadButton>();
  #stick: Direction | undefined;
  #repeating: { readonly direction: Direction; inMs: number } | undefined;
  #early: readonly boolean[];

  /** `early` is what was down as the gamepad connected, which may be up again by the first reading. */
  constructor(early: readonly boolean[] = []) {
    this.#early = early;
  }

  read({ buttons, axes }: Pick<Gamepad, "buttons" | "axes">, ms: number): Reading {
    const [x = 0, y = 0, , rightY = 0] = axes;
    const held = new Set(BUTTONS.filter((_, index) => buttons[index]?.pressed || this.#early[index]));
    const stick = directionOf(x, y, this.#stick);
    const pressed = [...held].filter((button) => !this.#held.has(button));
    const released = [...this.#held].filter((button) => !held.has(button));
    if (stick && stick !== this.#stick) pressed.push(stick);
    this.#early = [];
    this.#held = held;
    this.#stick = stick;
    const repeated = this.#repeat(pressed.filter(isDirection).at(-1), ms);
    return { held, pressed, released, repeated, tilt: tiltOf(x, y), scroll: tiltOf(0, rightY)[1] };
  }

  #repeat(fresh: Direction | undefined, ms: number): Direction | undefined {
    const last = this.#repeating;
    if (fresh) {
      this.#repeating = { direction: fresh, inMs: FIRST_REPEAT_MS };
    } else if (last && (last.direction === this.#stick || this.#held.has(last.direction))) {
      last.inMs -= ms;
      if (last.inMs > 0) return undefined;
      last.inMs = REPEAT_MS;
      return last.direction;
    } else {
      this.#repeating = undefined;
    }
    return undefined;
  }
}

const HELD_CONTROLS: Partial<Record<PadButton, string>> = {
  a: "fire",
  rt: "fire",
  b: "bomb",
  x: "bomb",
  lb: "focus",
  rb: "focus",
  lt: "focus",
};

/** How a page works its own menus with the gamepads. Gamepads are known by their `index`. */
export interface GamepadMenus {
  /** Whether the buttons are the game's just now. */
  isSteering(): boolean;
  /** The seat that a gamepad steers, or -1. */
  seatOf(index: number): number;
  /** Also called for a gamepad without the standard mapping, which is never read. */
  connected(gamepad: Gamepad): void;
  disconnected(index: number): void;
  /** Called in each frame before the presses. */
  read(readings: ReadonlyMap<number, Reading>, ms: number): void;
  /** Returns false for a direction that is the game's. */
  press(button: PadButton): boolean;
}

export interface GamepadConfig {
  /** Called when the first gamepad shows itself, which it does at its first press. After no answer, each press asks again. */
  loadGamepadMenus?(): Promise<GamepadMenus | undefined>;
}

interface Plugged {
  readonly reader: Reader;
  /** Buttons that went down in a menu. The B that resumes a game must not also drop a bomb. */
  readonly spent: Set<PadButton>;
}

export class Gamepads {
  readonly #current: () => Controlled | undefined;
  readonly #signal: AbortSignal;
  readonly #config: GamepadConfig;
  readonly #plugged = new Map<number, Plugged>();
  #loading: Promise<void> | undefined;
  #menus: GamepadMenus | undefined;
  #polling: AbortController | undefined;

  constructor(current: () => Controlled | undefined, signal: AbortSignal, config: GamepadConfig) {
    this.#current = current;
    this.#signal = signal;
    this.#config = config;
    addEventListener("gamepadconnected", ({ gamepad }) => this.#connect(gamepad), { signal });
    addEventListener("gamepaddisconnected", ({ gamepad }) => this.#disconnect(gamepad.index), { signal });
    try {
      for (const gamepad of navigator.getGamepads()) if (gamepad) void this.#connect(gamepad);
    } catch {
      // A browser may withhold gamepads on plain HTTP or in a frame.
    }
  }

  get #isSteering(): boolean {
    return this.#menus?.isSteering() ?? true;
  }

  async #loadMenus(): Promise<void> {
    if (this.#menus) return;
    this.#loading ??= this.#config.loadGamepadMenus?.().then((menus) => {
      this.#loading = undefined;
      this.#menus = menus;
      if (this.#signal.aborted) return;
      for (const gamepad of navigator.getGamepads()) {
        if (gamepad && this.#plugged.has(gamepad.index)) menus?.connected(gamepad);
      }
    });
    await this.#loading;
  }

  async #connect(gamepad: Gamepad): Promise<void> {
    const reader = new Reader(gamepad.buttons.map(({ pressed }) => pressed));
    await this.#loadMenus();
    if (this.#signal.aborted || this.#plugged.has(gamepad.index)) return;
    this.#menus?.connected(gamepad);
    if (gamepad.mapping !== "standard") return;
    this.#plugged.set(gamepad.index, { reader, spent: new Set() });
    if (this.#polling) return;
    const polling = new AbortController();
    this.#polling = polling;
    this.#signal.addEventListener("abort", () => polling.abort(), { signal: polling.signal });
    everyFrame((ms) => this.#poll(ms), polling.signal);
  }

  #disconnect(index: number): void {
    if (!this.#plugged.delete(index)) return;
    if (this.#plugged.size === 0) {
      this.#polling?.abort();
      this.#polling = undefined;
      this.#hold([], []);
    }
    this.#menus?.disconnected(index);
  }

  #poll(ms: number): void {
    const states = navigator.getGamepads();
    const readings = new Map<number, Reading>();
    for (const [index, { reader }] of this.#plugged) {
      const state = states[index];
      if (state) readings.set(index, reader.read(state, ms));
      else this.#disconnect(index);
    }
    this.#menus?.read(readings, ms);
    const held = [...readings].flatMap(([index, reading]) => this.#press(index, reading));
    if (this.#isSteering) this.#hold(held, [...readings.values()]);
    else this.#hold([], []);
  }

  /** Returns the held buttons that are the game's. */
  #press(index: number, { held, pressed, released, repeated }: Reading): PadButton[] {
    const { spent } = this.#plugged.get(index) as Plugged;
    if (pressed.length > 0) void this.#loadMenus();
    for (const button of released) spent.delete(button);
    for (const button of pressed) {
      if (this.#isSteering || button === "a") spent.delete(button);
      else spent.add(button);
      const seat = this.#menus?.seatOf(index) ?? 0;
      if (!this.#menus?.press(button) && isDirection(button) && seat >= 0) this.#current()?.steer(button, seat);
    }
    // A direction that is still held from the game does not wander over the card that follows it.
    if (repeated && spent.has(repeated) && !this.#isSteering) this.#menus?.press(repeated);
    return [...held].filter((button) => isDirection(button) || !spent.has(button));
  }

  #hold(buttons: readonly PadButton[], readings: readonly Reading[]): void {
    const player = this.#current();
    if (!player?.controls.held) return;
    const controls = new Set(buttons.flatMap((each) => (isDirection(each) ? each : (HELD_CONTROLS[each] ?? []))));
    const [x, y] = readings.find(({ tilt }) => tilt.some(Boolean))?.tilt ?? [0, 0];
    player.command({ type: "hold", device: "gamepad", controls });
    player.command({ type: "tilt", x, y });
  }
}
