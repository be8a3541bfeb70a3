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

/** The keys of a US keyboard that are not named after what they type. */
const CODES: Partial<Record<string, string>> = {
  " ": "Space",
  Shift: "ShiftLeft",
  "+": "Equal",
  "=": "Equal",
  "-": "Minus",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
  ";": "Semicolon",
  "'": "Quote",
  "`": "Backquote",
  "[": "BracketLeft",
  "]": "BracketRight",
  "\\": "Backslash",
};

/** A key's position. Some Android keyboards tell none, and then it is where a US keyboard has that key. */
export function codeOf({ code, key = "" }: Pick<KeyboardEvent, "code" | "key">): string {
  if (code && code !== "Unidentified") return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^\d$/.test(key) ? `Digit${key}` : (CODES[key] ?? key);
}

function isShift(code: string): boolean {
  return code.startsWith("Shift");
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

/** Returns what tells a new player of the controls that are down already. */
export function listenToKeys(
  config: InputConfig,
  current: () => Controlled | undefined,
  signal: AbortSignal,
): (player: Controlled) => void {
  const { keys = () => DEFAULT_KEYS, isEnabled = () => true } = config;
  const down = new Set<string>();
  // Shift also goes with Tab, so outside play it acts as it comes up, and only if it was pressed alone.
  let loneShift: string | undefined;

  const act = (event: KeyboardEvent): void => {
    const player = current();
    const action = config.menuAction?.(event) ?? (player && gameActionOf(player, keys(), codeOf(event)));
    if (!action || action === "browser") return;
    event.preventDefault();
    if (!event.repeat || action.repeats) action.run();
  };
  const reportHeld = (player = current()): void => {
    if (!player?.controls.held) return;
    const held = [...down].flatMap((code) => heldControlOf(keys(), code) ?? steeringOf(keys(), code)?.direction ?? []);
    player.command({ type: "hold", device: "keys", controls: new Set(held) });
  };
  // A key that is released while the window is away sends nothing, and on a Mac neither does one under Command.
  const releaseAll = (): void => {
    loneShift = undefined;
    down.clear();
    reportHeld();
  };
  const press = (event: KeyboardEvent): void => {
    const { repeat, target } = event;
    const code = codeOf(event);
    if (!repeat) loneShift = undefined;
    if (event.metaKey) releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey || !isEnabled()) return;
    if (target instanceof Element && target.closest("dialog, input[type=text]")) return;
    if (!isShift(code) || current()?.phase === "playing") act(event);
    else if (!repeat) loneShift = code;
    // After the action, since the start of a game drops the commands that came before it.
    down.add(code);
    reportHeld();
  };
  const release = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    if (code === loneShift && isEnabled()) act(event);
    loneShift = undefined;
    down.delete(code);
    reportHeld();
  };
  const forgetShift = (): void => {
    loneShift = undefined;
  };

  const target = config.target as HTMLElement;
  target.addEventListener("keydown", press, { signal });
  target.addEventListener("keyup", release, { signal });
  target.addEventListener("pointerdown", forgetShift, { capture: true, signal });
  for (const type of ["blur", "contextmenu"]) target.addEventListener(type, releaseAll, { signal });
  document.addEventListener("visibilitychange", releaseAll, { signal });
  return reportHeld;
}
