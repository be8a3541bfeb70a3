// Turns pointers and keys into editing actions.

import type { Direction, Point } from "../../../engine/index.ts";
import { MEAL_KINDS } from "../../../engine/snake/foods.ts";
import { clamp } from "../../../paint/motion.ts";
import { moved } from "../../../paint/snake/directions.ts";
import { codeOf } from "../../../player/input/keyboard.ts";
import { commandsOf, type EditorControls } from "./controls.ts";
import type { LevelDocument } from "./document.ts";
import { PIECE_CHOICES } from "./tools.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A wheel's notch counts as this many pixels at most, so that a touchpad's pinch and a mouse both zoom gently. */
const NOTCH_PIXELS = 30;
const PIXELS_PER_DOUBLING = 80;

const middleOf = ([a, b = a]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const spreadOf = ([a, b = a]: Point[]): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** One pointer draws. Two fingers, the middle button and the wheel move the view. */
export function listenToPointers(board: HTMLElement, controls: EditorControls, signal: AbortSignal): void {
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
    movesView = down.size > 1 || controls.panning.value || event.button === MIDDLE_BUTTON;
    // Drops what the first finger of a pinch has drawn.
    controls.cancel();
    if (movesView) return;
    controls.pointAt(pixelOf(event));
    controls.press(event.button === RIGHT_BUTTON ? "erase" : undefined);
  });
  on("pointermove", (event) => {
    if (!down.has(event.pointerId)) {
      if (!controls.stroke.value) controls.pointAt(pixelOf(event));
      return;
    }
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, pixelOf(event)).values()];
    if (movesView) controls.moveView(middleOf(before), middleOf(after), spreadOf(after) / spreadOf(before));
    else controls.pointAt(pixelOf(event));
  });
  on("pointerup", ({ pointerId }) => down.delete(pointerId) && controls.release());
  on("pointercancel", ({ pointerId }) => down.delete(pointerId) && controls.cancel());
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = clamp(event.deltaY * (event.deltaMode === 0 ? 1 : NOTCH_PIXELS), -NOTCH_PIXELS, NOTCH_PIXELS);
    controls.moveView(pixelOf(event), pixelOf(event), 2 ** (-pixels / PIXELS_PER_DOUBLING));
  });
}

const SHIFT_STEP = 5;
const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};
const PRESS = new Set(["Space", "Enter", "NumpadEnter"]);

/** The letter on the key. A layout without Latin letters gets QWERTY's. */
function keyOf(event: KeyboardEvent): string {
  const [key, code] = [event.key, codeOf(event)];
  if (/^[a-z+-]$/i.test(key)) return key.toUpperCase();
  return code === "Equal" ? "+" : code.replace(/^(Key|Digit)/, "");
}

/** `more` holds the page's own keys. */
export function listenToKeys(
  doc: LevelDocument,
  controls: EditorControls,
  more: Partial<Record<string, () => void>>,
  signal: AbortSignal,
): void {
  /** The stroke is a line or a box whose first end is set, so it lasts until the next press. */
  const isAnchored = (): boolean =>
    ["line", "box"].includes(controls.stroke.value?.tool ?? "") && controls.stroke.value?.points.length === 1;
  const press = (): void => {
    if (controls.stroke.value) {
      controls.release();
    } else if (!controls.panning.value) {
      controls.goTo(controls.cursor);
      controls.press();
    }
  };
  const erase = (): void => {
    controls.goTo(controls.cursor);
    controls.press("erase");
    controls.release();
  };

  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (key === "Y" || (key === "Z" && event.shiftKey)) return () => doc.redo();
      return key === "Z" ? () => doc.undo() : undefined;
    }
    const arrow = ARROWS[event.key];
    if (arrow) {
      return () => {
        document.querySelector<HTMLElement>(".editor-board")?.focus();
        controls.goTo(moved(controls.cursor, arrow, event.shiftKey ? SHIFT_STEP : 1));
      };
    }
    if (PRESS.has(codeOf(event))) {
      if (event.target instanceof HTMLButtonElement) return undefined;
      return event.repeat ? () => {} : press;
    }
    if (key === "Delete" || key === "Backspace") return erase;
    if (key === "Escape") return () => doc.showMessage(undefined);
    if (key === "0") return () => controls.zoom(0);
    const piece = controls.brush.value.tool === "piece" && PIECE_CHOICES[Number(key) - 1];
    if (piece) return () => controls.setBrush({ tool: "piece", piece });
    const food = MEAL_KINDS[Number(key) - 1];
    if (food) return () => controls.setBrush({ tool: "food", food });
    return more[key] ?? commandsOf(doc, controls).find((command) => command.key === key)?.run;
  };

  const onDown = (event: KeyboardEvent): void => {
    const action = event.altKey || document.querySelector("dialog[open]") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  const onUp = (event: KeyboardEvent): void => {
    if (PRESS.has(codeOf(event)) && controls.stroke.value && !isAnchored()) controls.release();
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
  addEventListener("blur", () => controls.cancel(), { signal });
}
