// Keeps the browser's own gestures out of a game. Menus keep them all, and the Back button is left alone.

import type { Arcade } from "../flow/arcade.ts";

/** A touch this near the side of the screen, in CSS pixels, may become Safari's swipe back. */
const EDGE = 28;
const CONTROLS = "button:not(.tap-anywhere), a, input, select, label, summary, .card, .lobby, .notice";
/** Safari zooms by its `gesture` events whatever `touch-action` says. */
const GESTURES = ["touchstart", "touchmove", "gesturestart", "gesturechange", "contextmenu", "selectstart"];

export function guardGestures(arcade: Arcade): void {
  const refuse = (event: Event): void => {
    const onControl = event.target instanceof Element && event.target.closest(CONTROLS);
    // A control needs its touches to become a click or a drag.
    if (!event.cancelable || (onControl && (arcade.screen !== "playing" || event.type.startsWith("touch")))) return;
    if (arcade.screen !== "playing" && event.type === "touchstart") {
      const x = (event as TouchEvent).changedTouches[0].clientX;
      if (x > EDGE && x < innerWidth - EDGE) return;
    }
    event.preventDefault();
  };
  // A listener that may refuse a touch holds up scrolling, so there is one only while a board is in use.
  arcade.changed.listen(() => {
    const { screen, play, settingsOpen } = arcade;
    const guards = !settingsOpen && (screen === "playing" || (play && !play.session.remote && screen !== "over"));
    for (const type of GESTURES) {
      if (guards) document.getElementById("app")?.addEventListener(type, refuse, { passive: false });
      else document.getElementById("app")?.removeEventListener(type, refuse);
    }
  });
}
