// From the state of a gamepad with the standard mapping to what was pressed since the last look.

import type { Heading } from "../../cabinet.ts";
import { headingOf, tiltOf } from "../stick.ts";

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
  readonly repeated: Heading | undefined;
  readonly tilt: readonly [x: number, y: number];
  /** The right stick, downwards. */
  readonly scroll: number;
}

export function isHeading(button: PadButton): button is Heading {
  return BUTTONS.indexOf(button) >= BUTTONS.indexOf("up");
}

export class Reader {
  #held = new Set<PadButton>();
  #stick: Heading | undefined;
  #repeating: { readonly heading: Heading; inMs: number } | undefined;
  #early: readonly boolean[];

  /** `early` is what was down as the gamepad connected, which may be up again by the first reading. */
  constructor(early: readonly boolean[] = []) {
    this.#early = early;
  }

  read({ buttons, axes }: Pick<Gamepad, "buttons" | "axes">, ms: number): Reading {
    const [x = 0, y = 0, , rightY = 0] = axes;
    const held = new Set(BUTTONS.filter((_, index) => buttons[index]?.pressed || this.#early[index]));
    const stick = headingOf(x, y, this.#stick);
    const pressed = [...held].filter((button) => !this.#held.has(button));
    const released = [...this.#held].filter((button) => !held.has(button));
    if (stick && stick !== this.#stick) pressed.push(stick);
    this.#early = [];
    this.#held = held;
    this.#stick = stick;
    const repeated = this.#repeat(pressed.filter(isHeading).at(-1), ms);
    return { held, pressed, released, repeated, tilt: tiltOf(x, y), scroll: tiltOf(0, rightY)[1] };
  }

  #repeat(fresh: Heading | undefined, ms: number): Heading | undefined {
    const last = this.#repeating;
    if (fresh) {
      this.#repeating = { heading: fresh, inMs: FIRST_REPEAT_MS };
    } else if (last && (last.heading === this.#stick || this.#held.has(last.heading))) {
      last.inMs -= ms;
      if (last.inMs > 0) return undefined;
      last.inMs = REPEAT_MS;
      return last.heading;
    } else {
      this.#repeating = undefined;
    }
    return undefined;
  }
}
