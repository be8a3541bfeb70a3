import type { Arcade } from "../flow/arcade.ts";

const PIXELS_PER_DOUBLING = 300;
const PIXELS_PER_LINE = 30;
/** A pinch on a touchpad arrives as a wheel with Control held, in much smaller steps. */
const PINCH_BOOST = 4;

export function listenToWheel(arcade: Arcade): void {
  const onWheel = (event: WheelEvent): void => {
    const session = arcade.play?.session;
    if (!session?.zoom || arcade.settingsOpen) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE) * (event.ctrlKey ? PINCH_BOOST : 1);
    session.zoom(2 ** (-Math.sign(pixels) * Math.min(1, Math.abs(pixels) / PIXELS_PER_DOUBLING)));
  };
  addEventListener("wheel", onWheel, { passive: false });
}
