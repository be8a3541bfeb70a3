import { everyFrame } from "../../../player/frames.ts";
import type { Arcade } from "../../flow/arcade.ts";
import { text } from "../../language/index.ts";
import { lastUsed } from "../prompts.ts";
import { hasJustEnded, isSteering, press } from "./actions.ts";
import { forgetFocus, keepFocus, scroll, topDialog } from "./focus.ts";
import { type LegendKind, showLegend } from "./legend.tsx";
import { isInSurface, sendToSurface } from "./menus.ts";
import { isHeading, type PadButton, Reader, type Reading } from "./reader.ts";
import { seats } from "./seats.ts";

const HELD_CONTROLS: Partial<Record<PadButton, string>> = {
  a: "fire",
  rt: "fire",
  b: "bomb",
  x: "bomb",
  lb: "focus",
  rb: "focus",
  lt: "focus",
};
const SCROLL_PIXELS_PER_MS = 1;

interface Plugged {
  readonly reader: Reader;
  /** Buttons that went down in a menu. The B that resumes a game must not also drop a bomb. */
  readonly spent: Set<PadButton>;
}

/** Reads the gamepads once a frame, for as long as there is one. */
export class Gamepads {
  readonly #arcade: Arcade;
  readonly #onPress: () => void;
  readonly #plugged = new Map<number, Plugged>();
  #stopFrames: (() => void) | undefined;
  #lastIndex: number | undefined;
  #lastRemark: string | undefined;
  /** What the focus was last placed for. */
  #scene: readonly unknown[] = [];

  constructor(arcade: Arcade, onPress: () => void) {
    this.#arcade = arcade;
    this.#onPress = onPress;
    addEventListener("gamepaddisconnected", ({ gamepad }) => this.#disconnect(gamepad.index));
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, ({ isTrusted }) => isTrusted && this.#setInUse(false), { capture: true });
    }
  }

  /** `early` is what was down as it connected. */
  connect({ index, mapping }: Gamepad, early: readonly boolean[]): void {
    if (mapping !== "standard") {
      this.#remark(text.controls.gamepad.unknownLayout);
    } else if (!this.#plugged.has(index)) {
      this.#plugged.set(index, { reader: new Reader(early), spent: new Set() });
      if (!this.#arcade.play) seats.dealAfresh();
      seats.connect(index);
      this.#stopFrames ??= everyFrame((ms) => this.#poll(ms));
      if (this.#arcade.remark === this.#lastRemark) this.#remark(undefined);
    }
  }

  #disconnect(index: number): void {
    if (!this.#plugged.delete(index)) return;
    const arcade = this.#arcade;
    const { play, screen, waitMs } = arcade;
    const people = play?.session.people ?? 1;
    const wasLast = lastUsed.gamepad && index === this.#lastIndex;
    const wasInUse = people > 1 ? seats.of(people).includes(index) : wasLast;
    if (!play) seats.dealAfresh();
    seats.disconnect(index);
    if (wasLast || this.#plugged.size === 0) this.#setInUse(false);
    if (this.#plugged.size === 0) {
      this.#stopFrames?.();
      this.#stopFrames = undefined;
      this.#hold([]);
    }
    if (!wasInUse) return;
    const { name, unplugged, unpluggedAndPaused } = text.controls.gamepad;
    if ((screen === "playing" || waitMs > 0) && !play?.session.playsItself) arcade.pause();
    // A round that cannot pause would outlast a remark.
    if (play?.session.remote) arcade.showNotice(unplugged(name(index)));
    else this.#remark((arcade.screen === "paused" ? unpluggedAndPaused : unplugged)(name(index)));
  }

  #remark(remark: string | undefined): void {
    this.#arcade.remark = this.#lastRemark = remark;
    this.#arcade.changed.raise();
  }

  #setInUse(inUse: boolean): void {
    if (inUse === lastUsed.gamepad) return;
    lastUsed.gamepad = inUse;
    document.body.toggleAttribute("data-gamepad", inUse);
    if (!inUse) showLegend(undefined);
    this.#arcade.changed.raise();
  }

  #poll(ms: number): void {
    // Before the presses: the screen that one leads to is not rendered until this frame is over.
    if (lastUsed.gamepad) this.#guide();
    const states = navigator.getGamepads();
    const readings: Reading[] = [];
    const active: number[] = [];
    for (const [index, plugged] of this.#plugged) {
      const state = states[index];
      if (!state) {
        this.#disconnect(index);
        continue;
      }
      const reading = plugged.reader.read(state, ms);
      if (reading.held.size > 0 || reading.tilt.some(Boolean)) active.push(index);
      readings.push(this.#obey(index, plugged, reading, ms));
    }
    seats.setActive(active);
    this.#hold(readings);
  }

  /** Gives what is left of the reading for a game whose controls are held. */
  #obey(index: number, { spent }: Plugged, reading: Reading, ms: number): Reading {
    const arcade = this.#arcade;
    const { pressed, released, repeated } = reading;
    for (const button of released) {
      spent.delete(button);
      if (isInSurface()) sendToSurface("keyup", button);
    }
    if (pressed.length > 0) {
      this.#lastIndex = index;
      this.#onPress();
      this.#setInUse(true);
      this.#guide();
    }
    for (const button of pressed) {
      const people = arcade.play?.session.people ?? 1;
      if (isSteering(arcade) || button === "a") spent.delete(button);
      else spent.add(button);
      press(arcade, button, people > 1 ? seats.of(people).indexOf(index) : 0);
    }
    // A direction that is still held from the game does not wander over the card that follows it.
    if (repeated && spent.has(repeated) && !isSteering(arcade)) press(arcade, repeated, -1);
    if (reading.scroll) scroll(reading.scroll * SCROLL_PIXELS_PER_MS * ms);
    return { ...reading, held: new Set([...reading.held].filter((button) => isHeading(button) || !spent.has(button))) };
  }

  #hold(readings: readonly Reading[]): void {
    const pad = this.#arcade.play?.session.pad;
    if (!pad) return;
    const heeded = isSteering(this.#arcade) ? readings : [];
    const buttons = heeded.flatMap(({ held }) => [...held]);
    pad.hold(
      new Set(buttons.flatMap((button) => (isHeading(button) ? button : (HELD_CONTROLS[button] ?? [])))),
      "gamepad",
    );
    const [x, y] = heeded.find(({ tilt }) => tilt.some(Boolean))?.tilt ?? [0, 0];
    pad.tilt(x, y);
  }

  /** Keeps the focus and the legend in step with the screen. */
  #guide(): void {
    const arcade = this.#arcade;
    const steering = isSteering(arcade);
    const scene = [arcade.screen, arcade.page?.Page, steering];
    // A page may have chosen a control to start on.
    if (scene.some((part, at) => part !== this.#scene[at])) forgetFocus(arcade.screen === "page");
    this.#scene = scene;
    const rests = steering || hasJustEnded(arcade) || arcade.screen === "loading";
    if (!rests) keepFocus();
    const legend: LegendKind = isInSurface() ? "surface" : topDialog() ? "inner" : "menu";
    showLegend(rests && arcade.screen !== "ready" ? undefined : legend);
  }
}
