import type { Pad } from "../../app/cabinet.ts";
import { Button } from "../../engine/index.ts";
import { clamp } from "../../paint/motion.ts";

const FULL_STICK = 127;
/** The ship moves this much further than the finger, so that a thumb reaches the whole field. */
const DRAG_GAIN = 1.25;
/** The most that the ship may owe the finger, in field pixels: more would feel like drifting. */
const LONGEST_DEBT = 150;
/** Within this many field pixels of its goal the ship slows, so that it lands on it. */
const EASING_PIXELS = 5;

interface Command {
  readonly buttons: number;
  readonly dx: number;
  readonly dy: number;
}

/** Turns keys, gamepads and fingers into one command a tick. */
export class Controls implements Pad {
  readonly buttons: Pad["buttons"];
  /** Whether a finger, and not a key, was used last. */
  byTouch = matchMedia("(pointer: coarse)").matches;
  readonly #scale: () => number;
  readonly #held = { keys: 0, gamepad: 0, screen: 0 };
  #tilt = { x: 0, y: 0 };
  /** A press counts for one tick even if it was over before it. */
  #pressed = 0;
  /** Likewise, by a finger. */
  #tapped = 0;
  #owed = { x: 0, y: 0 };

  /** `scale` gives the CSS pixels in one of the field's. */
  constructor(scale: () => number, hasBombs: boolean) {
    this.buttons = hasBombs ? ["focus", "bomb"] : [];
    this.#scale = scale;
  }

  hold(controls: ReadonlySet<string>, device: Parameters<Pad["hold"]>[1]): void {
    let held = 0;
    for (const control of controls) held |= Button[control as keyof typeof Button];
    const fresh = held & ~this.#held[device];
    this.#held[device] = held;
    if (!fresh) return;
    this.byTouch = device === "screen";
    if (this.byTouch) this.#tapped |= fresh;
    else this.#pressed |= fresh;
  }

  tilt(x: number, y: number): void {
    if (x || y) this.byTouch = false;
    this.#tilt = { x, y };
  }

  touch(fingers: number): void {
    this.byTouch = true;
    this.#tapped |= fingers > 1 ? Button.fire | Button.bomb : Button.fire;
  }

  /** The ship copies the finger's movement and not its place, so the finger never has to cover it. */
  drag(dx: number, dy: number): void {
    const gain = DRAG_GAIN / this.#scale();
    const [x, y] = [this.#owed.x + dx * gain, this.#owed.y + dy * gain];
    const share = Math.min(1, LONGEST_DEBT / Math.hypot(x, y));
    this.#owed = { x: x * share, y: y * share };
  }

  tapBomb(): void {
    this.#tapped |= Button.bomb;
  }

  forget(): void {
    this.#pressed = 0;
    this.#tapped = 0;
    this.#owed = { x: 0, y: 0 };
  }

  /** While a continue is `offered`, fire takes it and bomb gives up: a finger must tap for one, and cannot do the other. */
  take(offered: boolean): Command {
    const { keys, gamepad, screen } = this.#held;
    const touched = offered ? this.#tapped & Button.fire : screen | this.#tapped | (this.byTouch ? Button.fire : 0);
    const buttons = keys | gamepad | this.#pressed | touched;
    const { x, y } = this.#owed;
    const stick = FULL_STICK / Math.max(EASING_PIXELS, Math.hypot(x, y));
    this.#pressed = 0;
    this.#tapped = 0;
    const along = (owed: number, tilt: number): number => Math.round(tilt * FULL_STICK || owed * stick);
    return { buttons, dx: along(x, this.#tilt.x), dy: along(y, this.#tilt.y) };
  }

  /** Takes the ship's last move off what it owes. What an edge of the field refused is dropped. */
  moved(dx: number, dy: number): void {
    const rest = (owed: number, paid: number): number =>
      paid === 0 ? 0 : clamp(owed - paid, Math.min(0, owed), Math.max(0, owed));
    this.#owed = { x: rest(this.#owed.x, dx), y: rest(this.#owed.y, dy) };
  }
}
