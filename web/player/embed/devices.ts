// A visitor's keys, fingers, wheel and gamepad. None of them is taken from the page unless the player has a use for it.

import type { KeyAction } from "../input/controls.ts";
import { type GamepadMenus, Gamepads, isDirection } from "../input/gamepad.ts";
import { codeOf, listenToKeys } from "../input/keyboard.ts";
import { listenToTouch, listenToWheel } from "../input/pointer.ts";
import type { Player } from "../mount.ts";
import type { ReplayDriver } from "../replay.ts";
import type { View } from "./view.ts";

const SKIP_MS = 5000;

/** What the devices work. */
export interface Worked {
  /** The player, while it takes a person's commands. */
  readonly steered: Player | undefined;
  readonly replay: ReplayDriver | undefined;
  /** A person's game has only just ended, so a key or a tap was most likely still meant for it. */
  readonly hasJustEnded: boolean;
  /** Plays, pauses or plays again. */
  toggle(): void;
  pause(): void;
}

function keyActionOf(worked: Worked, event: KeyboardEvent): KeyAction | undefined {
  const [code, target] = [codeOf(event), event.target];
  const { steered, replay } = worked;
  const confirms = code === "Space" || code === "Enter" || code === "NumpadEnter";
  if (confirms && target instanceof HTMLButtonElement) return "browser";
  if (code === "Space" && steered?.controls.held) return undefined;
  if (worked.hasJustEnded && (code === "Space" || code.startsWith("Arrow"))) return { run() {} };
  if (confirms || (code === "KeyP" && !worked.hasJustEnded)) return { run: () => worked.toggle() };
  if (code === "Escape" && steered?.phase === "playing") return { run: () => worked.pause() };
  const way = { ArrowLeft: -1, ArrowRight: 1 }[code];
  if (!replay || !way || target instanceof HTMLInputElement) return undefined;
  return { run: () => replay.skip(way * SKIP_MS), repeats: true };
}

function gamepadMenus(worked: Worked, view: View): GamepadMenus {
  const isSteering = (): boolean => worked.steered?.phase === "playing";
  return {
    isSteering,
    seatOf: () => 0,
    connected() {},
    disconnected() {},
    read() {},
    press(button) {
      const toggles = button === "start" || (button === "a" && !isSteering() && !worked.hasJustEnded);
      if (toggles && view.hasFocus) worked.toggle();
      return !isDirection(button);
    },
  };
}

export function listenToDevices(worked: Worked, view: View, signal: AbortSignal): void {
  const { frame, board, button, bomb, slider } = view;
  const inPlay = (): Player | undefined => (worked.steered?.phase === "playing" ? worked.steered : undefined);
  const on = <Type extends keyof HTMLElementEventMap>(
    target: HTMLElement,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => target.addEventListener(type, listener, { signal });

  listenToKeys({ target: frame, menuAction: (event) => keyActionOf(worked, event) }, () => worked.steered, signal);
  listenToTouch(frame, inPlay, signal);
  listenToWheel(frame, inPlay, signal);
  new Gamepads(() => (view.hasFocus ? worked.steered : undefined), signal, {
    loadGamepadMenus: async () => gamepadMenus(worked, view),
  });

  on(button, "click", () => worked.toggle());
  on(board, "click", () => {
    if (!inPlay() && !worked.hasJustEnded) worked.toggle();
  });
  // It acts as the finger lands. A click without a finger comes from a key or a screen reader.
  const dropBomb = (event: MouseEvent): void => {
    event.stopPropagation();
    if (event.type === "pointerdown" || event.detail === 0) inPlay()?.command({ type: "tap", control: "bomb" });
    // The button goes away with the game's end, and must not take the focus with it.
    view.focus();
  };
  on(bomb, "pointerdown", dropBomb);
  on(bomb, "click", dropBomb);
  on(slider, "input", () => {
    worked.replay?.seek(slider.valueAsNumber);
    worked.pause();
  });

  const lookAway = (): void => {
    if (inPlay()) worked.pause();
  };
  on(frame, "focusout", ({ relatedTarget }) => {
    if (!frame.contains(relatedTarget as Node | null)) lookAway();
  });
  // Held keys are let go when the frame itself loses the focus, so it must have it while they are down.
  on(frame, "keydown", ({ defaultPrevented }) => {
    if (defaultPrevented && inPlay()) view.focus();
  });
  document.addEventListener("visibilitychange", lookAway, { signal });
}
