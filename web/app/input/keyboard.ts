import type { Arcade } from "../flow/arcade.ts";
import { encoresOf } from "../flow/encores.ts";
import { actionOn, heldControlOf, steeringOf } from "./bindings.ts";

const ZOOMS: Partial<Record<string, number>> = { zoomIn: 1, zoomOut: -1 };
const SEEKS = new Set(["ArrowLeft", "ArrowRight", "Comma", "Period"]);
export const ZOOM_STEP = 1.5;
/** A key this soon after the end was meant for the game: an Escape to pause it, or a Space to fire. */
export const LATE_KEY_MS = 650;
const CONFIRM = new Set(["Space", "Enter", "NumpadEnter"]);

function isShift(code: string): boolean {
  return code.startsWith("Shift");
}

export function confirmAction(arcade: Arcade): () => void {
  if (arcade.screen === "home") return () => arcade.playFirst();
  return arcade.screen === "over" ? () => arcade.playOn() : () => arcade.proceed();
}

/** What a key does on the present screen, or nothing if it is the browser's. */
function actionOf(arcade: Arcade, { code, target }: KeyboardEvent): (() => void) | undefined {
  const { screen } = arcade;
  if (screen === "page") return undefined;
  if (screen === "loading") return code === "Escape" ? () => arcade.quit() : undefined;
  const justEnded = screen === "over" && arcade.shownMs < LATE_KEY_MS;
  const bound = actionOn(code);
  const onPad = arcade.play?.session.pad && heldControlOf(code);
  if (onPad && justEnded) return () => arcade.linger();
  const onControl = target instanceof Element && target.matches("button, a, select, summary, [type=checkbox]");
  const command = screen === "playing" ? arcade.play?.session.commands?.[code] : undefined;
  if (command && !(onControl && CONFIRM.has(code))) return command;
  // Space confirms in the menus whatever it is bound to.
  const inPlay = (screen === "playing" || justEnded) && !arcade.play?.session.playsItself;
  const isBoundInPlay = inPlay && bound && !heldControlOf(code);
  if (CONFIRM.has(code) && !isBoundInPlay) {
    return onControl && (screen !== "playing" || arcade.play?.session.playsItself) ? undefined : confirmAction(arcade);
  }
  if (screen === "home") return undefined;
  const steering = steeringOf(code, arcade.play?.session.people);
  const encore = encoresOf(arcade).find(({ key }) => code === `Key${key}`);
  if (encore && bound !== "restart" && !(justEnded && (steering || bound === "pause"))) return encore.act;
  if (onPad) return isShift(code) ? undefined : () => arcade.proceed();
  if (steering && screen === "ready" && target instanceof Element && target.matches("input, select")) return undefined;
  if (steering && screen !== "playing" && arcade.play?.session.remote) return undefined;
  if (steering) return () => arcade.steer(steering.heading, steering.player);
  const zoom = bound && ZOOMS[bound];
  if (zoom && arcade.play?.session.zoom) return () => arcade.play?.session.zoom?.(ZOOM_STEP ** zoom);
  if (bound === "restart") return () => arcade.restart();
  if (screen === "over" && code === "KeyY") return () => arcade.playOn();
  if (screen === "over" && code === "KeyN") return () => arcade.leave();
  if (bound !== "pause" && code !== "Escape") return undefined;
  if (arcade.play?.session.ownsTime) return bound ? arcade.play.session.commands?.Space : () => arcade.leave();
  if (screen === "playing" || justEnded) return () => arcade.pause();
  if (screen === "paused") return () => arcade.proceed();
  return code === "Escape" ? () => arcade.leave() : undefined;
}

function repeats({ play }: Arcade, code: string): boolean {
  return (actionOn(code) ?? "") in ZOOMS || (play?.session.ownsTime === true && SEEKS.has(code));
}

export function listenToKeyboard(arcade: Arcade): void {
  // Shift also goes with Tab, so outside play it acts as it comes up, and only if it was pressed alone.
  let loneShift: string | undefined;
  addEventListener("keyup", (event) => {
    if (event.code === loneShift && !arcade.settingsOpen) actionOf(arcade, event)?.();
    loneShift = undefined;
  });
  const forgetShift = (): void => {
    loneShift = undefined;
  };
  addEventListener("pointerdown", forgetShift, { capture: true });
  addEventListener("blur", forgetShift);
  addEventListener("keydown", (event) => {
    if (!event.repeat) loneShift = undefined;
    // The dialog takes its own Escape, once it has loaded.
    if (event.code === "Escape" && arcade.settingsOpen && !document.querySelector("dialog[open]")) {
      arcade.showSettings(false);
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey || arcade.settingsOpen) return;
    if (event.target instanceof Element && event.target.closest("dialog, input[type=text]")) return;
    if (isShift(event.code) && arcade.screen !== "playing") {
      if (!event.repeat) loneShift = event.code;
      return;
    }
    const action = actionOf(arcade, event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || repeats(arcade, event.code)) action();
  });
  // A pressed control would keep the focus, and take the next Space for itself. A press that slides off is no click,
  // and a tap gives the focus only after the finger has lifted.
  addEventListener(
    "change",
    ({ target }) => target instanceof HTMLSelectElement && target.closest(".lobby") && target.blur(),
  );
  addEventListener("pointerup", blurControl, { capture: true });
  addEventListener("click", ({ detail }) => detail > 0 && blurControl(), { capture: true });
}

function blurControl(): void {
  const focused = document.activeElement;
  if (
    focused instanceof HTMLElement &&
    focused.matches("button, input[type=radio], input[type=checkbox]") &&
    !focused.closest("dialog")
  )
    focused.blur();
}
