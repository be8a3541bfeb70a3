// The shooter played at this page: keys, gamepads and fingers become one command a tick.

import { Button, type ShooterEvent, type ShooterGame } from "../../engine/index.ts";
import { clamp } from "../../paint/motion.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { Clock, type Command, type Driver, watchTick } from "../driver.ts";

const FULL_STICK = 127;
/** The ship moves this much further than the finger, so that a thumb reaches the whole field. */
const DRAG_GAIN = 1.25;
/** The furthest that the ship may lag behind the finger, in field pixels: more would feel like drifting. */
const LONGEST_LAG = 150;
/** Within this many field pixels of its goal the ship slows, so that it lands on it. */
const EASING_PIXELS = 5;
const AXES = [Button.left | Button.right, Button.up | Button.down];

export class ShooterDriver implements Driver<ShooterGame> {
  readonly game: ShooterGame;
  readonly people = 1;
  /** Whether a finger, and not a key, was used last. */
  byTouch = matchMedia("(pointer: coarse)").matches;
  readonly #clock: Clock;
  readonly #held = { keys: 0, gamepad: 0, screen: 0 };
  /** On each axis, the direction that was pressed last. It wins while its opposite is held too. */
  #latest = 0;
  #tilt = { x: 0, y: 0 };
  /** A press counts for one tick even if it was over before it. */
  #pressed = 0;
  /** Likewise, by a finger. */
  #tapped = 0;
  /** How far the ship has yet to follow the finger. */
  #lag = { x: 0, y: 0 };

  constructor(game: ShooterGame) {
    this.game = game;
    this.#clock = new Clock(game);
  }

  get isOver(): boolean {
    return this.game.status !== "running";
  }

  command(_seat: number, command: Command): boolean {
    switch (command.type) {
      case "hold":
        this.#hold(command);
        break;
      case "tilt":
        if (command.x || command.y) this.byTouch = false;
        this.#tilt = command;
        break;
      case "touch":
        this.byTouch = true;
        this.#tapped |= command.fingers > 1 ? Button.fire | Button.bomb : Button.fire;
        break;
      case "drag":
        this.#drag(command.dx, command.dy);
        break;
      case "tap":
        this.#tapped |= Button[command.control];
    }
    return false;
  }

  #hold({ device, controls }: Command & { type: "hold" }): void {
    let held = 0;
    for (const control of controls) {
      const button = Button[control as keyof typeof Button];
      const axis = AXES.find((both) => both & button);
      if (axis && !(this.#held[device] & button)) this.#latest = (this.#latest & ~axis) | button;
      held |= button;
    }
    const fresh = held & ~this.#held[device];
    this.#held[device] = held;
    if (!fresh) return;
    this.byTouch = device === "screen";
    if (this.byTouch) this.#tapped |= fresh;
    else this.#pressed |= fresh;
  }

  /** The ship copies the finger's movement and not its place, so the finger never has to cover it. */
  #drag(dx: number, dy: number): void {
    const [x, y] = [this.#lag.x + dx * DRAG_GAIN, this.#lag.y + dy * DRAG_GAIN];
    const share = Math.min(1, LONGEST_LAG / Math.hypot(x, y));
    this.#lag = { x: x * share, y: y * share };
  }

  clearCommands(): void {
    this.#pressed = this.#tapped = 0;
    this.#lag = { x: 0, y: 0 };
  }

  advance(ms: number, watcher: TickWatcher<ShooterEvent>): number {
    return this.#clock.advance(ms, () => this.#tick(watcher));
  }

  #tick(watcher: TickWatcher<ShooterEvent>): void {
    const { game } = this;
    const [from, lag] = [game.player, this.#lag];
    const pull = FULL_STICK / Math.max(EASING_PIXELS, Math.hypot(lag.x, lag.y));
    const stick = (axis: "x" | "y"): number => Math.round(this.#tilt[axis] * FULL_STICK || lag[axis] * pull);
    watchTick(game, watcher, () => game.step(this.#takeButtons(), stick("x"), stick("y")));
    const to = game.player;
    this.#lag = { x: lagAfter(lag.x, to.x - from.x), y: lagAfter(lag.y, to.y - from.y) };
  }

  /** Touch play fires automatically, except on "Continue?", where fire accepts and so needs a real tap. */
  #takeButtons(): number {
    const { keys, gamepad, screen } = this.#held;
    const autofire = this.byTouch ? Button.fire : 0;
    const touched = this.game.act === "continue" ? this.#tapped & Button.fire : screen | this.#tapped | autofire;
    let buttons = keys | gamepad | this.#pressed | touched;
    for (const axis of AXES) if ((buttons & axis) === axis) buttons &= ~axis | this.#latest;
    this.#pressed = this.#tapped = 0;
    return buttons;
  }

  dispose(): void {
    this.game.dispose();
  }
}

/** What an edge of the field has refused is dropped. */
function lagAfter(lag: number, moved: number): number {
  return moved === 0 ? 0 : clamp(lag - moved, Math.min(0, lag), Math.max(0, lag));
}
