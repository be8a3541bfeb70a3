// Swipes, drags, pinches and the wheel.

import type { Direction, Point } from "../../engine/index.ts";
import { ButtonPresses, controlAt } from "./buttons.ts";
import type { Controlled, InputConfig } from "./controls.ts";

type CurrentPlayer = () => Controlled | undefined;

/** How far a finger moves, in CSS pixels, before it counts: just more than the wobble of a tap. */
const FIRST_STROKE = 12;
/** A turn within one stroke takes more, so that a thumb's natural arc is not read as one. */
const FURTHER_STROKE = 24;
const CLEARLY_ALONG = 1.6;

/** Follows one finger, and names each change of its direction as it happens. */
export class Swipe {
  #x: number;
  #y: number;
  #direction: Direction | undefined;

  constructor(x: number, y: number) {
    this.#x = x;
    this.#y = y;
  }

  get hasMoved(): boolean {
    return this.#direction !== undefined;
  }

  moveTo(x: number, y: number): Direction | undefined {
    const dx = x - this.#x;
    const dy = y - this.#y;
    const along = Math.max(Math.abs(dx), Math.abs(dy));
    const across = Math.min(Math.abs(dx), Math.abs(dy));
    if (along < FIRST_STROKE) return undefined;
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    const turns = direction !== this.#direction;
    if (turns && this.hasMoved && along < FURTHER_STROKE) return undefined;
    // A slanting stretch is left behind too, or it would outweigh the turn that follows it.
    this.#x = x;
    this.#y = y;
    if (!turns || (this.hasMoved && along < across * CLEARLY_ALONG)) return undefined;
    this.#direction = direction;
    return direction;
  }
}

/** A finger, a pen, or a mouse with its button down. */
interface Finger {
  at: Point;
  /** A finger that has pinched steers no more. */
  swipe: Swipe | undefined;
  /** It was down during play, so its next move must not undo a pause. */
  hasPlayed: boolean;
}

function spread([first, second]: Iterable<Finger>): number {
  return Math.max(1, Math.hypot(first.at.x - second.at.x, first.at.y - second.at.y));
}

export function listenToTouch(on: InputConfig["target"], current: CurrentPlayer, signal: AbortSignal): void {
  const target = on as HTMLElement;
  const fingers = new Map<number, Finger>();
  const buttons = new ButtonPresses(target, signal);
  /** A lone finger on a button, which is the button's unless it swipes away. */
  let undecided: { readonly id: number; readonly finger: Finger } | undefined;
  const isPinching = (player: Controlled): boolean => fingers.size === 2 && player.controls.zoom !== undefined;

  const land = (event: PointerEvent): void => {
    const { pointerId: id, clientX: x, clientY: y } = event;
    const player = current();
    if (!player || event.button !== 0) return;
    const finger = { at: { x, y }, swipe: new Swipe(x, y), hasPlayed: player.phase === "playing" };
    const [control, isMouse] = [controlAt(event), event.pointerType === "mouse"];
    if (control) {
      if (event.isPrimary && !isMouse && !control.matches("[type=range]")) undecided = { id, finger };
      return;
    }
    fingers.set(id, finger);
    // A click that starts a game says nothing of how it will be played.
    if (!isMouse || finger.hasPlayed) player.command({ type: "touch", fingers: fingers.size });
    if (isPinching(player)) for (const each of fingers.values()) each.swipe = undefined;
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const finger = undecided?.id === pointerId ? undecided.finger : fingers.get(pointerId);
    const player = finger && current();
    if (!finger || !player) return;
    const { held, zoom } = player.controls;
    const before = isPinching(player) ? spread(fingers.values()) : undefined;
    const [first] = fingers.values();
    if (held && finger === first && player.phase === "playing") {
      player.command({ type: "drag", dx: (x - finger.at.x) / held.scale(), dy: (y - finger.at.y) / held.scale() });
    }
    finger.at = { x, y };
    if (before) zoom?.(spread(fingers.values()) / before);
    const direction = finger.swipe?.moveTo(x, y);
    if (!direction || (finger.hasPlayed && player.phase === "paused")) return;
    fingers.set(pointerId, finger);
    buttons.cancel(pointerId);
    player.steer(direction);
    if (!finger.hasPlayed) player.command({ type: "touch", fingers: 1 });
    finger.hasPlayed = true;
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    if (undecided?.id === pointerId) undecided = undefined;
  };
  target.addEventListener("pointerdown", land, { signal });
  // A mouse goes on steering when it leaves the target.
  addEventListener("pointermove", move, { capture: true, signal });
  for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, lift, { capture: true, signal });
}

const PIXELS_PER_DOUBLING = 300;
const PIXELS_PER_LINE = 30;
/** A pinch on a touchpad arrives as a wheel with Control held, in much smaller steps. */
const PINCH_BOOST = 4;

export function listenToWheel(on: InputConfig["target"], current: CurrentPlayer, signal: AbortSignal): void {
  const turn = (event: WheelEvent): void => {
    const zoom = current()?.controls.zoom;
    if (!zoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE) * (event.ctrlKey ? PINCH_BOOST : 1);
    zoom(2 ** (-Math.sign(pixels) * Math.min(1, Math.abs(pixels) / PIXELS_PER_DOUBLING)));
  };
  (on as HTMLElement).addEventListener("wheel", turn, { passive: false, signal });
}
