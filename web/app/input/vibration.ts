// A short vibration for a meal or a hit, on a device that has a motor.

import { preferences } from "../storage/preferences.ts";

const MEAL_MS = 15;
const HIT_MS = 70;
/** By the type of a game's event. */
const LENGTHS: Partial<Record<string, number>> = {
  ate: MEAL_MS,
  picked: MEAL_MS,
  died: HIT_MS,
  "shield-lost": HIT_MS,
  "life-lost": HIT_MS,
};

/** Desktop browsers have the function too, with nothing behind it. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** Vibrates for what a tick did to the player in `seat`. An event that names no snake is the ship's. */
export function vibrateFor(events: readonly { readonly type: string; readonly snake?: number }[], seat: number): void {
  let ms = 0;
  for (const { type, snake = seat } of events) if (snake === seat) ms = Math.max(ms, LENGTHS[type] ?? 0);
  if (ms > 0 && preferences.value.vibration && canVibrate()) navigator.vibrate(ms);
}
