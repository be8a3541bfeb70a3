// Keeps a card that lies over the board off what the players need to see.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../play.ts";

/** A square on the canvas, in CSS pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** Where the card goes, and how far the canvas shrinks towards the middle of its top or bottom edge. */
interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
  readonly towards: "top" | "bottom";
}

/** The least gap between the card and the edge of its room. */
const MARGIN = 6;
/** Between the card, which floats up and down, and a remark above it. */
const GAP = 10;
/** From the whole size down to a quarter. */
const SCALES = Array.from({ length: 16 }, (_, step) => 1 - step / 20);

function hides({ left, top, width, height }: Box, { x, y, radius }: Spot): boolean {
  return x + radius > left && x - radius < left + width && y + radius > top && y - radius < top + height;
}

/**
 * The first place in which the card hides no spot: its usual one, one by an edge, or one between the spots. If there is
 * none, the canvas shrinks until there is. The card may reach down to `floor`.
 */
function placeClear(card: Box, canvas: Size, floor: number, spots: readonly Spot[]): Placement {
  const [lowest, middle] = [floor - card.height - MARGIN, canvas.width / 2];
  const edges = card.top > lowest / 2 ? [lowest, MARGIN] : [MARGIN, lowest];
  const usual = { left: card.left, top: Math.min(card.top, lowest), scale: 1, towards: "top" } as const;
  const onCanvas = spots.filter((spot) => hides({ ...canvas, left: 0, top: 0 }, spot));
  for (const scale of SCALES) {
    for (const towards of ["top", "bottom"] as const) {
      const edge = towards === "top" ? 0 : canvas.height;
      const shrunk = onCanvas.map(({ x, y, radius }) => ({
        x: middle + (x - middle) * scale,
        y: edge + (y - edge) * scale,
        radius: radius * scale,
      }));
      const between = shrunk.flatMap(({ y, radius }) => [Math.floor(y - radius - card.height), Math.ceil(y + radius)]);
      const tops = scale === 1 ? [usual.top, ...edges, ...between] : [towards === "top" ? lowest : MARGIN];
      for (const top of tops.filter((top) => top >= 0 && top <= lowest)) {
        const left = [card.left, canvas.width - card.width - MARGIN, MARGIN].find(
          (left) => !shrunk.some((spot) => hides({ ...card, left, top }, spot)),
        );
        if (left !== undefined) return { left, top, scale, towards };
      }
    }
  }
  return usual;
}

/**
 * The card is positioned relatively, in an overlay that covers `board`. The board shrinks by a transform, so it is not
 * laid out or turned afresh when the card goes. A remark would hide the board too, so it goes just above the card.
 */
function keepClear(card: HTMLElement, board: HTMLElement, spots: readonly Spot[]): void {
  const { offsetWidth: width, offsetHeight: height, style } = card;
  const left = card.offsetLeft - (Number.parseInt(style.left, 10) || 0);
  const top = card.offsetTop - (Number.parseInt(style.top, 10) || 0);
  const canvas = { width: board.clientWidth, height: board.clientHeight };
  const room = (card.closest(".table") as HTMLElement).clientHeight;
  const remark = findRemark();
  const above = remark ? remark.offsetHeight + GAP : 0;
  const aside = Math.max(0, (remark?.offsetWidth ?? 0) - width) / 2;
  const both = { left: left - aside, top: Math.max(0, top - above), width: width + 2 * aside, height: height + above };
  // A tall card takes the room of the panel under the board as well.
  const place = placeClear(both, canvas, both.height > canvas.height / 2 ? room : canvas.height, spots);
  Object.assign(style, { left: `${place.left + aside - left}px`, top: `${place.top + above - top}px` });
  Object.assign(board.style, { scale: `${place.scale}`, transformOrigin: place.towards });
  if (!remark) return;
  const origin = (card.parentElement as HTMLElement).getBoundingClientRect();
  const x = origin.left + place.left + (both.width - remark.offsetWidth) / 2;
  // It is centred in the window. A transform moves it aside without wrapping its words afresh.
  Object.assign(remark.style, {
    top: `${origin.top + place.top}px`,
    transform: `translateX(${x - remark.offsetLeft}px)`,
  });
}

function findRemark(): HTMLElement | null {
  return document.querySelector("#app .notice.calm");
}

/** The ref for a prompt that keeps clear of what is `inSight`, through any change of size or language. */
export function usePrompt(play: Play, inSight?: () => readonly Spot[]): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = play.element;
    const place = (): void => keepClear(card.current as HTMLElement, board, inSight?.() ?? []);
    place();
    const stop = play.onFrame(place);
    return () => {
      stop();
      board.style.scale = "";
      findRemark()?.removeAttribute("style");
    };
  }, [play, inSight]);
  return card;
}
