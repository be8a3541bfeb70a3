import type { Direction } from "../../../engine/index.ts";
import { FOOD_KINDS } from "../../../engine/snake/foods.ts";
import { VECTORS } from "../../../paint/snake/directions.ts";
import { commandsOf } from "./commands.ts";
import type { Hand } from "./hand.ts";
import type { Workbench } from "./workbench.ts";

const STRIDE = 5;
const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
};
const PRESS = new Set(["Space", "Enter", "NumpadEnter"]);

/** The letter on the key, or on a layout without Latin letters, the one in that place on most others. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z+-]$/i.test(key)) return key.toUpperCase();
  return code === "Equal" ? "+" : code.replace(/^(Key|Digit)/, "");
}

/** `more` holds the page's own keys. */
export function listenToKeys(
  bench: Workbench,
  hand: Hand,
  more: Partial<Record<string, () => void>>,
  signal: AbortSignal,
): void {
  /** The stroke is a line or a box whose first end is set, so it lasts until the next press. */
  const isAnchored = (): boolean =>
    ["line", "box"].includes(hand.stroke?.tool ?? "") && hand.stroke?.points.length === 1;
  const press = (): void => {
    if (hand.stroke) {
      hand.release();
    } else if (!hand.panning) {
      hand.goTo(hand.cursor);
      hand.press();
    }
  };
  const erase = (): void => {
    hand.goTo(hand.cursor);
    hand.press("erase");
    hand.release();
  };

  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (key === "Y" || (key === "Z" && event.shiftKey)) return () => bench.redo();
      return key === "Z" ? () => bench.undo() : undefined;
    }
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [{ x, y }, cells] = [VECTORS[arrow], event.shiftKey ? STRIDE : 1];
      return () => {
        document.querySelector<HTMLElement>(".editor-board")?.focus();
        hand.goTo({ x: hand.cursor.x + x * cells, y: hand.cursor.y + y * cells });
      };
    }
    if (PRESS.has(event.code)) {
      if (event.target instanceof HTMLButtonElement) return undefined;
      return event.repeat ? () => {} : press;
    }
    if (key === "Delete" || key === "Backspace") return erase;
    if (key === "Escape") return () => bench.tell(undefined);
    if (key === "0") return () => hand.zoom(0);
    const food = FOOD_KINDS[Number(key) - 1];
    if (food) return () => hand.take({ tool: "food", food });
    return more[key] ?? commandsOf(bench, hand).find((command) => command.key === key)?.run;
  };

  const onDown = (event: KeyboardEvent): void => {
    const action = event.altKey || document.querySelector("dialog[open]") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", ({ code }) => PRESS.has(code) && hand.stroke && !isAnchored() && hand.release(), {
    signal,
  });
  addEventListener("blur", () => hand.cancel(), { signal });
}
