import type { Point } from "../../engine/index.ts";
import type { Arcade } from "../flow/arcade.ts";
import { Swipe } from "./swipe.ts";

interface Finger {
  at: Point;
  /** A finger that has pinched steers no more. */
  swipe: Swipe | undefined;
}

function spread([first, second]: Iterable<Finger>): number {
  return Math.max(1, Math.hypot(first.at.x - second.at.x, first.at.y - second.at.y));
}

export function listenToTouch(arcade: Arcade): void {
  const fingers = new Map<number, Finger>();
  const isPinching = (): boolean => fingers.size === 2 && arcade.play?.session.zoom !== undefined;
  let swiped = false;

  addEventListener("pointerdown", ({ pointerId, pointerType, clientX: x, clientY: y, target }) => {
    swiped = false;
    const onSlider = target instanceof HTMLInputElement && target.type === "range";
    if (pointerType === "mouse" || !arcade.play || arcade.settingsOpen || onSlider) return;
    fingers.set(pointerId, { at: { x, y }, swipe: new Swipe(x, y) });
    arcade.play.session.pad?.touch(fingers.size);
    if (isPinching()) for (const finger of fingers.values()) finger.swipe = undefined;
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const before = isPinching() ? spread(fingers.values()) : undefined;
    const [first] = fingers.values();
    if (finger === first && arcade.screen === "playing")
      arcade.play?.session.pad?.drag(x - finger.at.x, y - finger.at.y);
    finger.at = { x, y };
    if (before) arcade.play?.session.zoom?.(spread(fingers.values()) / before);
    const heading = finger.swipe?.moveTo(x, y);
    if (!heading) return;
    swiped = true;
    arcade.steer(heading);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
  // A short swipe that began on a button is not also a press of it.
  addEventListener("click", (event) => swiped && event.detail > 0 && event.stopPropagation(), { capture: true });
}
