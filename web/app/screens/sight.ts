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
 * laid out or turned afresh when the card goes.
 */
function keepClear(card: HTMLElement, board: HTMLElement, spots: readonly Spot[]): void {
  const { offsetWidth: width, offsetHeight: height, style } = card;
  const left = card.offsetLeft - (Number.parseInt(style.left, 10) || 0);
  const top = card.offsetTop - (Number.parseInt(style.top, 10) || 0);
  const canvas = { width: board.clientWidth, height: board.clientHeight };
  // A tall card takes the room of the panel under the board as well.
  const floor = height > canvas.height / 2 ? (card.closest(".table") as HTMLElement).clientHeight : canvas.height;
  const place = placeClear({ left, top, width, height }, canvas, floor, spots);
  Object.assign(style, { left: `${place.left - left}px`, top: `${place.top - top}px` });
  Object.assign(board.style, { scale: `${place.scale}`, transformOrigin: place.towards });
  card.classList.toggle("high", place.top + height / 2 < canvas.height / 2);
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
    };
  }, [play, inSight]);
  return card;
}
