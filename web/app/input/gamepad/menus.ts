// What a gamepad's buttons do on the present screen, apart from steering.

import { signal } from "@preact/signals";
import type { Direction } from "../../../engine/index.ts";
import { ZOOM_STEP } from "../../../player/input/controls.ts";
import { type GamepadMenus, isDirection, type PadButton, type Reading } from "../../../player/input/gamepad.ts";
import { text } from "../../language/index.ts";
import type { Router } from "../../router.ts";
import { isGamepadInUse } from "../bindings.ts";
import { controls, FocusNavigator, focused, scroll, topDialog } from "./focus.ts";
import { type LegendKind, pickLetters, pickOption, reportChange, showLegend } from "./overlays.tsx";
import { seats } from "./seats.ts";

const SCROLL_PIXELS_PER_MS = 1;
/** A slider with more steps than this is crossed in this many. */
const MOST_STEPS = 40;
/** The keys that buttons stand for on a surface that takes the keyboard for itself, as the editor's board does. */
const SURFACE_KEYS: Partial<Record<PadButton, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  a: "Enter",
  x: "Delete",
  lb: "-",
  rb: "+",
};

function isSlider(element: unknown): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "range";
}

export class MenuGamepads implements GamepadMenus {
  readonly #legend = signal<LegendKind>();
  readonly #router: Router;
  readonly #focus = new FocusNavigator();
  /** Such a surface, from the A that enters it to the B that leaves it. */
  #surface: HTMLElement | undefined;
  /** Start gives the bar the focus over a game that cannot pause. */
  #browsesOver: Router["play"];
  #lastIndex: number | undefined;
  #lastRemark: string | undefined;
  /** What the focus was last placed for. */
  #scene: readonly unknown[] = [];

  constructor(router: Router, signal: AbortSignal) {
    this.#router = router;
    showLegend(this.#legend, signal);
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, ({ isTrusted }) => isTrusted && this.#setInUse(false), { capture: true, signal });
    }
  }

  isSteering(): boolean {
    const { screen, play, isSettingsOpen } = this.#router;
    if (screen !== "playing") this.#browsesOver = undefined;
    if (!play?.takesInput || isSettingsOpen.value || topDialog()) return false;
    if (screen === "playing") return play.player.people > 0 && this.#browsesOver !== play;
    return play.isAboutToRestart || (screen === "ready" && !document.querySelector(".lobby > *"));
  }

  seatOf(index: number): number {
    const people = this.#router.play?.player.people ?? 1;
    return people > 1 ? seats.of(people).indexOf(index) : 0;
  }

  connected({ index, mapping }: Gamepad): void {
    if (mapping !== "standard") {
      this.#remark(text.controls.gamepad.unknownLayout);
      return;
    }
    if (!this.#router.play) seats.dealAfresh();
    seats.connect(index);
    if (this.#router.remark.value?.words === this.#lastRemark) this.#remark(undefined);
  }

  disconnected(index: number): void {
    const router = this.#router;
    const { play, actions } = router;
    const people = play?.player.people ?? 1;
    const wasLast = isGamepadInUse.value && index === this.#lastIndex;
    const wasInUse = people > 1 ? seats.of(people).includes(index) : wasLast;
    if (!play) seats.dealAfresh();
    seats.disconnect(index);
    if (wasLast || seats.connected.value.length === 0) this.#setInUse(false);
    if (!wasInUse) return;
    const { name, unplugged, unpluggedAndPaused } = text.controls.gamepad;
    if (people > 0) actions.pause?.();
    // A round that cannot pause would outlast a remark.
    if (play && !actions.pause) router.showNotice(unplugged(name(index)));
    else this.#remark((router.screen === "paused" ? unpluggedAndPaused : unplugged)(name(index)));
  }

  read(readings: ReadonlyMap<number, Reading>, ms: number): void {
    for (const [index, reading] of readings) {
      for (const button of reading.released) this.#sendToSurface("keyup", button);
      if (reading.scroll) scroll(reading.scroll * SCROLL_PIXELS_PER_MS * ms);
      if (reading.pressed.length === 0) continue;
      this.#lastIndex = index;
      this.#router.mixer.unlock();
      this.#setInUse(true);
    }
    // Before the presses: the screen that one leads to is not rendered until this frame is over.
    if (isGamepadInUse.value) this.#followScreen();
    seats.setActive([...readings].flatMap(([index, { held, tilt }]) => (held.size || tilt.some(Boolean) ? index : [])));
  }

  press(button: PadButton): boolean {
    const router = this.#router;
    const { play, actions, isSettingsOpen } = router;
    const dialog = topDialog();
    const side = { lb: -1, rb: 1 }[button as string];
    if (this.#hasJustEnded) {
      if (play?.player.controls.held && !isDirection(button)) play.renewEnd();
    } else if (this.#isInSurface) {
      if (button === "b") this.#surface = undefined;
      else this.#sendToSurface("keydown", button);
    } else if (side) {
      if (!this.#turnTab(side) && !dialog) play?.player.controls.zoom?.(ZOOM_STEP ** side);
    } else if (button === "start" || button === "select" || (button === "b" && (dialog || isSettingsOpen.value))) {
      if (dialog) dialog.close();
      else if (isSettingsOpen.value || button === "select") router.showSettings(!isSettingsOpen.value);
      else this.#pressStart();
    } else if (this.isSteering()) {
      if (isDirection(button)) return false;
      const space = router.screen === "playing" ? actions.key?.("Space") : undefined;
      if (button === "a") (typeof space === "object" ? space.run : actions.confirm)?.();
      else if (button === "b" && router.screen !== "playing") actions.leave?.();
    } else if (isDirection(button)) {
      this.#move(button);
    } else if (button === "a") {
      this.#activate();
    } else if (button === "b") {
      this.#goBack();
    }
    return true;
  }

  /** A press this soon after the end was meant for the game. */
  get #hasJustEnded(): boolean {
    const { play, actions } = this.#router;
    return Boolean(play?.hasJustEnded && !play.isAboutToRestart && actions.pause);
  }

  get #isInSurface(): boolean {
    if (this.#surface !== document.activeElement) this.#surface = undefined;
    return this.#surface !== undefined;
  }

  #sendToSurface(type: "keydown" | "keyup", button: PadButton): void {
    const key = SURFACE_KEYS[button];
    if (!key || !this.#isInSurface) return;
    this.#surface?.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true }));
  }

  #pressStart(): void {
    const { screen, play, actions } = this.#router;
    if (actions.start) actions.start();
    else if (screen !== "playing" && !play?.isAboutToRestart) actions.confirm?.();
    else if (actions.pause) actions.pause();
    else this.#browsesOver = this.#browsesOver ? undefined : play;
  }

  #goBack(): void {
    const router = this.#router;
    if (router.notice.value) router.showNotice(undefined);
    else if (this.#browsesOver) this.#browsesOver = undefined;
    else if (router.screen === "paused") router.play?.player.play();
    else if (router.play) router.actions.leave?.();
    else if (router.screen !== "home") router.choose({});
  }

  #move(direction: Direction): void {
    const slider = focused();
    if (!isSlider(slider) || direction === "up" || direction === "down") {
      this.#focus.move(direction);
      return;
    }
    const stride = Math.max(Number(slider.step) || 1, (Number(slider.max) - Number(slider.min)) / MOST_STEPS);
    slider.valueAsNumber += direction === "left" ? -stride : stride;
    reportChange(slider);
  }

  #activate(): void {
    const control = focused();
    if (control instanceof HTMLSelectElement) {
      pickOption(control);
    } else if (isSlider(control)) {
      // Left and right are the slider's, so this is the way to what stands beside it.
      const all = controls();
      this.#focus.focus(all[(all.indexOf(control) + 1) % all.length]);
    } else if (control instanceof HTMLInputElement && /^(text|search|number)$/.test(control.type)) {
      if (!control.readOnly) pickLetters(control);
    } else if (control?.matches("[role=application]")) {
      this.#surface = control;
    } else {
      control?.click();
    }
  }

  /** Says whether there were tabs to turn. */
  #turnTab(by: number): boolean {
    const tabs = controls().filter((each) => each.matches("[role=tab]"));
    const tab = tabs.at((tabs.findIndex((each) => each.matches("[aria-selected=true]")) + by) % tabs.length);
    tab?.click();
    this.#focus.focus(tab);
    return tab !== undefined;
  }

  #remark(remark: string | undefined): void {
    this.#lastRemark = remark;
    this.#router.remark.value = remark === undefined ? undefined : { words: remark };
  }

  #setInUse(inUse: boolean): void {
    isGamepadInUse.value = inUse;
    document.body.toggleAttribute("data-gamepad", inUse);
    if (!inUse) this.#legend.value = undefined;
  }

  /** Keeps the focus and the legend in step with the screen. */
  #followScreen(): void {
    const { screen, place } = this.#router;
    const isSteering = this.isSteering();
    const scene = [screen, place.value.kind === "page" && place.value.route.Page, isSteering];
    // A page may have chosen a control to start on.
    if (scene.some((part, at) => part !== this.#scene[at])) this.#focus.reset(screen === "page");
    this.#scene = scene;
    const rests = isSteering || this.#hasJustEnded || screen === "loading";
    if (!rests) this.#focus.keep();
    const legend = this.#isInSurface ? "surface" : topDialog() ? "inner" : "menu";
    this.#legend.value = rests && screen !== "ready" ? undefined : legend;
  }
}
