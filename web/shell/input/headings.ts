import type { Heading } from "../cabinet.ts";

const ORDER: readonly Heading[] = ["up", "left", "down", "right"];

/**
 * The sets of four keys, one for each hand at the keyboard. One player has the first two.
 * Keys are known by `code`, their position, which no layout or input method changes.
 */
const HANDS: readonly (readonly string[])[] = [
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
  ["KeyG", "KeyV", "KeyB", "KeyN", "Numpad8", "Numpad4", "Numpad5", "Numpad6"],
];

/** Which way a key steers, and which of `people` players it belongs to. */
export function steeringOf(code: string, people = 1): { heading: Heading; player: number } | undefined {
  const hand = HANDS.findIndex((keys) => keys.includes(code));
  if (hand < 0 || hand >= Math.max(2, people)) return undefined;
  return { heading: ORDER[HANDS[hand].indexOf(code) % ORDER.length], player: people > 1 ? hand : 0 };
}
