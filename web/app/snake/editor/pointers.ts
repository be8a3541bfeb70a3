import type { Point } from "../../../engine/index.ts";
import { clamp } from "../../../paint/motion.ts";
import type { Hand } from "./hand.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A wheel's notch counts as this many pixels at most, so that a touchpad's pinch and a mouse both zoom gently. */
const NOTCH_PIXELS = 30;
const PIXELS_PER_DOUBLING = 80;

const middleOf = ([a, b = a]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const spreadOf = ([a, b = a]: Point[]): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** One pointer draws. Two fingers, the middle button and the wheel move the view. */
export function listenToPointers(board: HTMLElement, hand: Hand, signal: AbortSignal): void {
  const down = new Map<number, Point>();
  let movesView = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => board.addEventListener(type, listener, { signal, passive: false });
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    movesView = down.size > 1 || hand.panning || event.button === MIDDLE_BUTTON;
    // What the first finger of a pinch has drawn was not meant.
    hand.cancel();
    if (movesView) return;
    hand.pointAt(pixelOf(event));
    hand.press(event.button === RIGHT_BUTTON ? "erase" : undefined);
  });
  on("pointermove", (event) => {
    if (!down.has(event.pointerId)) {
      if (!hand.stroke) hand.pointAt(pixelOf(event));
      return;
    }
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, pixelOf(event)).values()];
    if (movesView) hand.moveLens(middleOf(before), middleOf(after), spreadOf(after) / spreadOf(before));
    else hand.pointAt(pixelOf(event));
  });
  on("pointerup", ({ pointerId }) => down.delete(pointerId) && hand.release());
  on("pointercancel", ({ pointerId }) => down.delete(pointerId) && hand.cancel());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode === 0 ? 1 : NOTCH_PIXELS), -NOTCH_PIXELS, NOTCH_PIXELS);
    hand.moveLens(pixelOf(event), pixelOf(event), 2 ** (-pixels / PIXELS_PER_DOUBLING));
  });
}
