// The apples with traits, keys, chests, crates and marks: where each is shown, and what it does as it comes and goes.

import { FLIGHT_TICKS } from "../../../../assembly/layout.ts";
import type { Point, SnakeEvent, SnakeGame } from "../../../engine/index.ts";
import { type PieceOnBoard, piecesOnBoard } from "../../../engine/snake/survey-twists.ts";
import { approach, clamp, idleTime, scatter, smooth, spring, TURN } from "../../motion.ts";
import { circle, disc } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import { isNearView } from "../camera.ts";
import { between, isSame, moved } from "../directions.ts";
import { bobOf } from "../foods.ts";
import type { Frame, PieceStyle, TickInfo } from "../frame.ts";
import type { ShownGame } from "../turned.ts";
import { paintFlatPiece } from "./flat-pieces.ts";
import { paintEmblem, pairColour } from "./pairs.ts";
import {
  angleTo,
  drawChest,
  drawCrate,
  drawKey,
  drawMark,
  drawShield,
  drawSwirl,
  drawWings,
  inCell,
} from "./sprites.ts";

const APPEAR_MS = 450;
export const KEY_FLIGHT_MS = 260;
const FAREWELL_MS = 560;
/** How far a flying apple leans towards its next cell. Any more, and its own cell would be in doubt. */
const LEAN = 0.16;

interface Sprite extends PieceOnBoard {
  readonly since: number;
  /** A flying apple's picture trails its cell. */
  shown: Point;
}

/** A piece that the rules have done with, and that is still seen to go. */
interface Farewell {
  readonly piece: Sprite;
  readonly since: number;
  /** For a chest: where its key was picked up. */
  readonly key?: Point;
}

/** In the order of painting. */
const LAYERS = ["mark", "crate", "chest", "key", "apple"] as const;

/** A mark is floor, so it may share its cell. */
const idOf = ({ x, y }: Point, isMark = false): number => (y * 0x10000 + x) * 2 + Number(isMark);

export class Pieces {
  readonly #source: SnakeGame;
  readonly #place: <At extends Point>(at: At) => At;
  #sprites = new Map<number, Sprite>();
  #farewells: Farewell[] = [];
  /** The last tick's, by the crate's new cell. */
  #pushes = new Map<number, SnakeEvent>();
  /** Cells whose apple is still inside a chest or a crate. */
  readonly #covered = new Set<number>();
  #read: { readonly tick: number; readonly seed: number } | undefined;
  #time = 0;

  constructor(source: SnakeGame, place: <At extends Point>(at: At) => At) {
    this.#source = source;
    this.#place = place;
  }

  get all(): Iterable<PieceOnBoard> {
    return this.#sprites.values();
  }

  has(at: Point): boolean {
    return this.#sprites.has(idOf(at)) || this.#covered.has(idOf(at));
  }

  react({ game, view, events, preferences }: TickInfo): void {
    const before = this.#sprites;
    this.#refresh(game);
    if (preferences.reducedMotion) return;
    for (const [id, piece] of before) {
      if (piece.kind !== "apple" && piece.kind !== "chest") continue;
      const now = this.#sprites.get(id);
      const isGone = piece.drift ? events.some((event) => isSame(event, piece)) : now?.kind !== piece.kind;
      const hasLost = isGone || (now && now.shields.length < piece.shields.length);
      if (!hasLost || !isNearView(view, piece)) continue;
      const opener = events.find((event) => event.type === "unlocked" && isSame(event, piece))?.snake;
      const key = opener === undefined ? undefined : game.snakes[opener].head;
      if (key || piece.kind === "apple") this.#farewells.push({ piece, since: this.#time, key });
    }
  }

  update({ game, ms }: Frame): void {
    this.#time += ms;
    if (this.#read?.tick !== game.tick || this.#read.seed !== game.seed) this.#refresh(game);
    this.#farewells = this.#farewells.filter(({ since }) => this.#time - since < KEY_FLIGHT_MS + FAREWELL_MS);
  }

  #refresh(game: ShownGame): void {
    const before = this.#sprites;
    const follows = this.#read !== undefined && game.tick - this.#read.tick <= 1;
    const pushes = game.events().filter(({ type }) => type === "pushed");
    this.#pushes = new Map(pushes.map((push) => [idOf(push), push]));
    this.#read = { tick: game.tick, seed: game.seed };
    this.#sprites = new Map();
    for (const listed of piecesOnBoard(this.#source)) {
      const piece = this.#turned(listed);
      const { x, y, kind, drift } = piece;
      const id = idOf(piece, kind === "mark");
      const known = before.get(id) ?? (drift && before.get(idOf({ x: x - drift.x, y: y - drift.y })));
      const isNew = follows && !(kind === "crate" && this.#pushes.has(id));
      const past = known?.kind === kind ? known : { since: isNew ? this.#time : -APPEAR_MS, shown: { x, y } };
      this.#sprites.set(id, { ...piece, since: past.since, shown: past.shown });
    }
  }

  #turned(piece: PieceOnBoard): PieceOnBoard {
    const at = this.#place(piece);
    const turn = (step: Point): Point => {
      const to = this.#place({ x: piece.x + step.x, y: piece.y + step.y });
      return { x: to.x - at.x, y: to.y - at.y };
    };
    return { ...at, shields: piece.shields.map(turn), drift: piece.drift && turn(piece.drift) };
  }

  paint(context: Context, frame: Frame, style: PieceStyle): void {
    const { game, view, progress } = frame;
    const near = [...this.#sprites.values()].filter((piece) => isNearView(view, piece));
    this.#covered.clear();
    if (!style.isFlat) {
      for (const farewell of this.#farewells) this.#paintFarewell(context, frame, farewell);
      for (const [id, push] of this.#pushes)
        if (this.#sprites.get(id)?.kind !== "crate" && progress < 1) this.#paintLastPush(context, frame, push, style);
    }
    for (const kind of LAYERS) {
      context.globalAlpha = kind === "crate" || kind === "chest" ? style.solidity : 1;
      for (const piece of near) {
        if (piece.kind !== kind || (kind === "apple" && this.#covered.has(idOf(piece)))) continue;
        if (style.isFlat) paintFlatPiece(context, piece, style);
        else if (kind === "apple") this.#paintApple(context, frame, piece, style);
        else this.#paintPiece(context, frame, piece, kind === "crate" ? this.#slid(game, piece, progress) : piece);
      }
    }
  }

  /** A crate keeps pace with the head that pushes it. */
  #slid({ snakes }: ShownGame, crate: Point, progress: number): Point {
    const pusher = this.#pushes.get(idOf(crate))?.snake;
    return pusher === undefined ? crate : moved(crate, snakes[pusher].direction, progress - 1);
  }

  #sizeOf({ since }: Sprite, { preferences }: Frame): number {
    return preferences.reducedMotion ? 1 : spring((this.#time - since) / APPEAR_MS);
  }

  #paintPiece(context: Context, frame: Frame, piece: Sprite, at: Point): void {
    const { kind, pair, x, y } = piece;
    const bob = bobOf(x, y, idleTime(this.#time, frame.preferences));
    inCell(context, at, this.#sizeOf(piece, frame), kind === "key" ? bob * 0.14 : 0, () => {
      if (kind === "mark") drawMark(context, bob);
      else if (kind === "crate") drawCrate(context);
      else if (kind === "chest") drawChest(context, pair);
      else {
        for (const radius of [0.62, 0.46]) disc(context, `${pairColour(pair)}1c`, 0, 0, radius + bob * 0.03);
        drawKey(context, pair);
      }
    });
  }

  #paintApple(context: Context, frame: Frame, apple: Sprite, style: PieceStyle): void {
    const { pair, shields, drift } = apple;
    const idle = idleTime(this.#time, frame.preferences);
    const size = this.#sizeOf(apple, frame);
    if (pair) inCell(context, apple, size, 0, () => drawSwirl(context, pairColour(pair), idle));
    if (drift) {
      apple.shown = flown(apple, drift, frame);
      // The ring is on the cell that counts, and the dots lead to the next.
      inCell(context, apple, size, angleTo(drift), () => {
        circle(context, "#fff6e066", 0.05, 0, 0, 0.47);
        for (const dot of [0, 1, 2]) disc(context, "#fff6e099", 0.8 + dot * 0.26, 0, 0.07 - dot * 0.015);
      });
      inCell(context, apple.shown, size, 0, () => drawWings(context, Math.sin(idle / 75 + apple.since)));
    }
    style.paintApple(apple.shown.x, apple.shown.y, size * (pair || shields.length > 0 ? 0.86 : 1));
    for (const side of shields) inCell(context, apple, size, angleTo(side), () => drawShield(context));
    if (pair) inCell(context, apple, size, 0, () => paintEmblem(context, pair, 0.4, 0.4, 0.2));
  }

  /** A crate that became an apple or broke still slides to its cell, and dwindles there. */
  #paintLastPush(context: Context, { game, progress }: Frame, push: Point, style: PieceStyle): void {
    const opened = smooth((progress - 0.55) / 0.45);
    if (game.cell(push.x, push.y) === "food") {
      this.#covered.add(idOf(push));
      inCell(context, push, 1 - opened, 0, () => drawMark(context, 0));
      style.paintApple(push.x, push.y, opened);
    }
    inCell(context, this.#slid(game, push, progress), 1 - opened, 0, () => drawCrate(context));
  }

  #paintFarewell(context: Context, { game }: Frame, { piece, since, key }: Farewell): void {
    const { pair, shields, drift, x, y } = piece;
    const ms = this.#time - since;
    const gone = clamp((ms - (key ? KEY_FLIGHT_MS : game.tickMs / 2)) / FAREWELL_MS);
    const flown = 1 - (1 - gone) ** 3;
    context.globalAlpha = clamp(2 - 2 * gone);
    if (key) {
      if (gone === 0) this.#covered.add(idOf(piece));
      inCell(context, piece, 1 + 0.15 * flown, 0, () => drawChest(context, pair, flown));
      const way = ms / KEY_FLIGHT_MS;
      const at = between(key, piece, smooth(way));
      const lifted = { x: at.x, y: at.y - Math.sin(way * (TURN / 2)) };
      if (way < 1) inCell(context, lifted, 1.1, way * TURN, () => drawKey(context, pair));
    } else {
      if (pair) inCell(context, piece, 1 - smooth(gone), 0, () => drawSwirl(context, pairColour(pair), 3 * this.#time));
      if (drift) inCell(context, { x, y: y - 1.6 * flown }, 1, 0, () => drawWings(context, Math.sin(ms / 45)));
      for (const side of shields) {
        const spin = (scatter(x + side.x, y + side.y) - 0.5) * 5 * flown;
        const at = { x: x + side.x * 1.5 * flown, y: y + side.y * 1.5 * flown };
        inCell(context, at, 1 - 0.4 * gone, angleTo(side) + spin, () => drawShield(context));
      }
    }
    context.globalAlpha = 1;
  }
}

/** It is inside its cell within half a tick, which is sooner than a head is seen to get there. */
function flown({ x, y, shown }: Sprite, drift: Point, { game, progress, ms, preferences }: Frame): Point {
  if (preferences.reducedMotion) return { x, y };
  const lean = (LEAN * ((game.tick % FLIGHT_TICKS) + progress)) / FLIGHT_TICKS;
  const ease = (from: number, to: number): number => approach(from, to, ms, game.tickMs * 0.35);
  return { x: ease(shown.x, x + drift.x * lean), y: ease(shown.y, y + drift.y * lean) };
}
