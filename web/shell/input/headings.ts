import type { Heading } from "../cabinet.ts";

/** Keys are known by `code`, their position, which no layout or input method changes. */
export const HEADINGS: Partial<Record<string, Heading>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};
