import type { Arcade } from "../arcade.ts";
import { Swipe } from "./swipe.ts";

export function listenToTouch(arcade: Arcade): void {
  const fingers = new Map<number, Swipe>();
  let swiped = false;

  addEventListener("pointerdown", ({ pointerId, pointerType, clientX, clientY }) => {
    swiped = false;
    if (pointerType === "mouse" || !arcade.play || arcade.settingsOpen) return;
    fingers.set(pointerId, new Swipe(clientX, clientY));
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const heading = fingers.get(pointerId)?.moveTo(clientX, clientY);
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
