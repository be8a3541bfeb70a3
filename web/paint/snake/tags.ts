// Name tags. Each points at its snake's head, keeps to the board, and gives way to the others.

import type { Point } from "../../engine/index.ts";
import { clamp } from "../motion.ts";
import { polygon, roundRect, stroke } from "../shapes.ts";
import type { Context, Surface } from "../surface.ts";
import { onSurface } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { GARDEN } from "./garden/palette.ts";
import { glidingHead } from "./moves.ts";

// All in CSS pixels.
const TAG = { type: 13, height: 22, padding: 8, point: 5, widest: 166, gap: 3 };
/** The tags of a board that is smaller than this may use this much room round it. */
const LEAST_ROOM = { width: 240, height: 150 };
/** So many tags fit side by side, however long their names. */
const COLUMNS = { few: 2, many: 3 };
const FEW_TAGS = 6;
/** How much a tag prefers its usual place to others that are as near its head. */
const USUAL_PULL = 0.2;
/** More would hide the board. */
const MOST_TAGS = 12;

interface Tag {
  /** In cells. */
  readonly head: Point;
  readonly name: string;
  readonly colour: string;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * The box of each tag: above its head, or else the nearest place in `room` that is free. It covers a head only if it
 * must, and is undefined if the room is full. A head reaches `radius` from its middle.
 */
export function placeTags(
  tags: readonly { readonly at: Point; readonly width: number }[],
  radius: number,
  room: Box,
): (Box | undefined)[] {
  const { height, gap, point } = TAG;
  const heads = tags.map(({ at }) => ({ x: at.x - radius, y: at.y - radius, width: 2 * radius, height: 2 * radius }));
  const taken: Box[] = [];
  return tags.map(({ at, width }) => {
    const reach = radius + point;
    const [centred, above] = [at.x - width / 2, at.y - reach - height];
    const xs = [centred, at.x + reach, at.x - reach - width];
    const ys = [above, at.y + reach, at.y - height / 2];
    for (const box of taken) {
      xs.push(box.x - gap - width, box.x + box.width + gap);
      ys.push(box.y - gap - height, box.y + height + gap);
    }
    const distance = ({ x, y }: Box): number => {
      const away = Math.hypot(clamp(at.x, x, x + width) - at.x, clamp(at.y, y, y + height) - at.y);
      return Math.max(away, reach) + USUAL_PULL * Math.hypot(x - centred, y - above);
    };
    const free = xs
      .map((x) => clamp(x, room.x, room.x + room.width - width))
      .flatMap((x) => ys.map((y) => ({ x, y: clamp(y, room.y, room.y + room.height - height), width, height })))
      .filter((box) => !taken.some((other) => overlaps(box, other)))
      .sort((a, b) => distance(a) - distance(b));
    const box = free.find((each) => !heads.some((head) => overlaps(each, head))) ?? free.at(0);
    if (box) taken.push(box);
    return box;
  });
}

/** The part of the board that shows. */
function roomOf({ width, height, density }: Surface, { game, view }: Frame): Box {
  const span = (start: number, cells: number, least: number, pixels: number): [start: number, length: number] => {
    const [from, length] = [start / density, (cells * view.cell) / density];
    const spare = Math.max(0, least - length) / 2;
    const first = Math.max(0, from - spare) + TAG.gap;
    return [first, Math.min(pixels / density, from + length + spare) - TAG.gap - first];
  };
  const [x, across] = span(view.x, game.width, LEAST_ROOM.width, width);
  const [y, down] = span(view.y, game.height, LEAST_ROOM.height, height);
  return { x, y, width: across, height: down };
}

function shorten(context: Context, name: string, widest: number): string {
  const letters = [...name];
  let label = name;
  while (context.measureText(label).width > widest && letters.pop()) label = `${letters.join("")}…`;
  return label;
}

/** A wedge from inside the box to the edge of the head. */
function paintPointer(context: Context, box: Box, at: Point, radius: number, colour: string): void {
  const inset = TAG.height / 2;
  const [x, y] = [clamp(at.x, box.x + inset, box.x + box.width - inset), box.y + inset];
  const angle = Math.atan2(at.y - y, at.x - x);
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const [tip, wing] = [[at.x - dx * radius, at.y - dy * radius], TAG.point + 1];
  polygon(context, colour, [...tip, x - dy * wing, y + dx * wing, x + dy * wing, y - dx * wing]);
}

/** The earlier tags get the better places. */
function paintTags(surface: Surface, frame: Frame, tags: readonly Tag[]): void {
  if (tags.length === 0) return;
  const { context, density } = surface;
  const room = roomOf(surface, frame);
  const radius = Math.max((frame.view.cell / density) * 0.62, 8);
  const columns = tags.length <= FEW_TAGS ? COLUMNS.few : COLUMNS.many;
  const widest = Math.min(TAG.widest, room.width / columns - TAG.gap) - 2 * TAG.padding;
  context.save();
  context.scale(density, density);
  context.font = `700 ${TAG.type}px ${surface.fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const shown = tags
    .map((tag) => ({ ...tag, head: onSurface(frame.view, tag.head) }))
    .filter(({ head: { x, y } }) => x >= 0 && y >= 0 && x <= surface.width && y <= surface.height)
    .slice(0, MOST_TAGS)
    .map(({ head, name, colour }) => {
      const label = shorten(context, name, widest);
      const width = context.measureText(label).width + 2 * TAG.padding;
      return { at: { x: head.x / density, y: head.y / density }, width, label, colour };
    });
  const placed = placeTags(shown, radius, room).flatMap((box, index) => (box ? [{ ...shown[index], box }] : []));
  for (const { box, at, colour } of placed) paintPointer(context, box, at, radius, colour);
  for (const { box, label, colour } of placed) {
    roundRect(context, GARDEN.night, box.x, box.y, box.width, box.height, 8);
    stroke(context, colour, 2);
    context.fillStyle = GARDEN.cream;
    context.fillText(label, box.x + box.width / 2, box.y + box.height / 2 + 0.5);
  }
  context.restore();
}

/** Makes a painter's `tags`. A snake with no name has none. */
export function nameTags(nameOf: (snake: number) => string | undefined): (surface: Surface, frame: Frame) => void {
  return (surface, frame) => {
    const { game, moves, progress, visibleSnakes, skinOf } = frame;
    const tags = visibleSnakes.flatMap((index) => {
      const [snake, name] = [game.snakes[index], nameOf(index)];
      if (!name || !snake.onBoard) return [];
      return { head: glidingHead(snake, moves.of(index), progress), name, colour: skinOf(index).back };
    });
    // The viewer's snake comes last among them, and has first choice of a place.
    paintTags(surface, frame, tags.reverse());
  };
}
