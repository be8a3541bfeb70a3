// What keys do round a game: confirm, pause, restart and leave. The player takes those that are left.

import { actionOn, heldControlOf, type KeyAction, steeringOf } from "../../player/input/controls.ts";
import { codeOf, gameActionOf } from "../../player/input/keyboard.ts";
import type { Router } from "../router.ts";
import { bindings } from "./bindings.ts";

const CONFIRM = new Set(["Space", "Enter", "NumpadEnter"]);
const SLIDES = /^(Arrow|Page|Home|End)/;

export function menuActionOf(router: Router, event: KeyboardEvent): KeyAction | undefined {
  const [code, target] = [codeOf(event), event.target];
  const { screen, play, actions } = router;
  if (screen === "page") return "browser";
  if (screen === "loading") return code === "Escape" ? { run: () => router.choose({}) } : "browser";
  const { keys } = bindings.value;
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  const [bound, isHeld] = [actionOn(keys, code), heldControlOf(keys, code)];
  if (play?.hasJustEnded && isHeld && play.player.controls.held) return { run: () => play.renewEnd() };

  if (isOn("[type=range]") && SLIDES.test(code) && !play?.player.people) return "browser";

  const pressesControl = CONFIRM.has(code) && isOn("button, a, select, summary, [type=checkbox]");
  const own = actions.key?.(code);
  if (own && !pressesControl) return own;

  const isInPlay = screen === "playing" || play?.hasJustEnded;
  const isSteered = Boolean(play?.player.people);
  // Space confirms in the menus whatever it is bound to.
  if (CONFIRM.has(code) && !(isInPlay && isSteered && bound && !isHeld)) {
    return pressesControl && !(screen === "playing" && isSteered) ? "browser" : { run: () => actions.confirm?.() };
  }
  if (!play) return "browser";
  if (screen === "ready" && isOn("input, select") && steeringOf(keys, code, play.player.people)) return "browser";
  if (gameActionOf(play.player, keys, code)) return undefined;

  if (bound === "restart") return { run: () => actions.restart?.() };
  if (bound !== "pause" && code !== "Escape") return "browser";
  if (isInPlay) return { run: () => actions.pause?.() };
  if (screen === "paused") return { run: () => play.player.play() };
  return code === "Escape" ? { run: () => actions.leave?.() } : "browser";
}

function blurControl(): void {
  const focused = document.activeElement;
  const isControl = focused instanceof HTMLElement && focused.matches("button, [type=radio], [type=checkbox]");
  if (isControl && !focused.closest("dialog")) focused.blur();
}

/** The settings take their own Escape, once they have loaded. */
export function cancelSettingsOnEscape(router: Router, signal: AbortSignal): void {
  const cancel = (event: KeyboardEvent): void => {
    if (codeOf(event) === "Escape" && !document.querySelector("dialog[open]")) router.showSettings(false);
  };
  addEventListener("keydown", cancel, { signal });
}

/** The `keyCode` of a key that an input method took. Safari ends a composition before its last key, so only this tells. */
const INPUT_METHOD_KEY = 229;

/** The Escape or Enter that ends a composition in a field is not also a command to the page. */
export function ignoreComposingKeys(signal: AbortSignal): void {
  const stop = (event: KeyboardEvent): void => {
    const isInField = event.target instanceof Element && event.target.matches(":read-write");
    if (isInField && (event.isComposing || event.keyCode === INPUT_METHOD_KEY)) event.stopPropagation();
  };
  addEventListener("keydown", stop, { capture: true, signal });
}

/** A pressed control would keep the focus, and take the next Space for itself. */
export function releaseFocusAfterPointer(signal: AbortSignal): void {
  const blurLobbyList = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement && target.closest(".lobby")) target.blur();
  };
  addEventListener("change", blurLobbyList, { signal });
  // A press that slides off is no click, and a tap gives the focus only after the finger has lifted.
  addEventListener("pointerup", blurControl, { capture: true, signal });
  addEventListener("click", ({ detail }) => detail > 0 && blurControl(), { capture: true, signal });
}
