// Keys in play: presses that steer or zoom, and controls that are held down.

import {
  actionOn,
  type Controlled,
  DEFAULT_KEYS,
  heldControlOf,
  type InputConfig,
  type KeyAction,
  type Keys,
  steeringOf,
  ZOOM_STEP,
} from "./controls.ts";

type CurrentPlayer = () => Controlled | undefined;

function isShift(code: string): boolean {
  return code.startsWith("Shift");
}

function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** What a key does to a game, if anything. */
export function gameActionOf(player: Controlled, keys: Keys, code: string): KeyAction | undefined {
  const { held, zoom } = player.controls;
  if (held && heldControlOf(keys, code)) return isShift(code) ? "browser" : { run: () => player.play() };
  const steering = steeringOf(keys, code, player.people);
  if (steering) return { run: () => player.steer(steering.direction, steering.seat) };
  const action = actionOn(keys, code);
  if (!zoom || (action !== "zoomIn" && action !== "zoomOut")) return undefined;
  return { run: () => zoom(action === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP), repeats: true };
}

export function listenToKeys(config: InputConfig, current: CurrentPlayer, signal: AbortSignal): void {
  const { keys = () => DEFAULT_KEYS, isEnabled = () => true } = config;
  const target = config.target as HTMLElement;
  const actionOf = (event: KeyboardEvent): Exclude<KeyAction, "browser"> | undefined => {
    const player = current();
    const action = config.menuAction?.(event) ?? (player && gameActionOf(player, keys(), event.code));
    return action === "browser" ? undefined : action;
  };
  // Shift also goes with Tab, so outside play it acts as it comes up, and only if it was pressed alone.
  let loneShift: string | undefined;
  const forgetShift = (): void => {
    loneShift = undefined;
  };
  const press = (event: KeyboardEvent): void => {
    if (!event.repeat) forgetShift();
    if (isShortcut(event) || !isEnabled()) return;
    if (event.target instanceof Element && event.target.closest("dialog, input[type=text]")) return;
    if (isShift(event.code) && current()?.phase !== "playing") {
      if (!event.repeat) loneShift = event.code;
      return;
    }
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action.repeats) action.run();
  };
  const release = (event: KeyboardEvent): void => {
    if (event.code === loneShift && isEnabled()) actionOf(event)?.run();
    forgetShift();
  };
  target.addEventListener("keydown", press, { signal });
  target.addEventListener("keyup", release, { signal });
  target.addEventListener("pointerdown", forgetShift, { capture: true, signal });
  target.addEventListener("blur", forgetShift, { signal });
}

/** Tells the player which controls are down whenever that may have changed. The function tells a new player. */
export function trackHeldKeys(
  config: InputConfig,
  current: CurrentPlayer,
  signal: AbortSignal,
): (player: Controlled) => void {
  const { keys = () => DEFAULT_KEYS, isEnabled = () => true } = config;
  const target = config.target as HTMLElement;
  const down = new Set<string>();
  const report = (player = current()): void => {
    if (!player?.controls.held) return;
    const held = [...down].flatMap((code) => heldControlOf(keys(), code) ?? steeringOf(keys(), code)?.direction ?? []);
    player.command({ type: "hold", device: "keys", controls: new Set(held) });
  };
  // A key that is released while the window is away sends nothing, and on a Mac neither does one under Command.
  const releaseAll = (): void => {
    down.clear();
    report();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.metaKey) releaseAll();
    if (isShortcut(event) || !isEnabled()) return;
    down.add(event.code);
    report();
  };
  const release = ({ code }: KeyboardEvent): void => {
    down.delete(code);
    report();
  };
  target.addEventListener("keydown", press, { signal });
  target.addEventListener("keyup", release, { signal });
  target.addEventListener("blur", releaseAll, { signal });
  target.addEventListener("contextmenu", releaseAll, { signal });
  document.addEventListener("visibilitychange", releaseAll, { signal });
  return report;
}
