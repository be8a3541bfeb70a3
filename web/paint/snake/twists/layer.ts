// All that the twists add to a picture. Only a game that has one loads this folder.

import { Solid } from "../../../../assembly/layout.ts";
import type { Point, SnakeEvent, SnakeGame } from "../../../engine/index.ts";
import { cellsOfFlesh } from "../../../engine/snake/survey-twists.ts";
import { stepsBetween, VECTORS } from "../../../engine/snake/vectors.ts";
import { clamp, idleTime, smooth } from "../../motion.ts";
import type { Preferences, Seats } from "../../painter.ts";
import { type Burst, dots, Particles, ring, sparkles } from "../../particles.ts";
import { rect } from "../../shapes.ts";
import type { Context, Surface } from "../../surface.ts";
import { isNearView } from "../camera.ts";
import { angleOf, isSame, moved } from "../directions.ts";
import type { Figure, Frame, PieceStyle, TickInfo, TwistLayer } from "../frame.ts";
import { paintBody } from "../garden/body.ts";
import { GARDEN } from "../garden/palette.ts";
import { headingAt } from "../grid.ts";
import { tailOf } from "../moves.ts";
import { paintBurrows, paintPetrifying, paintRibbon, paintSleeper } from "./bodies.ts";
import { Darkness } from "./darkness.ts";
import { pairColour } from "./pairs.ts";
import { KEY_FLIGHT_MS, Pieces } from "./pieces.ts";
import { angleTo, drawChevron, inCell, STEEL, STONE, WOOD } from "./sprites.ts";
import { paintFlatStone, paintStones, solidAt } from "./statues.ts";

const { cream } = GARDEN;
/** After a flip, a swelling runs to the new head in this time. */
const TURN_ROUND_MS = 320;
/** A head that has moved elsewhere shows its heading for this long. */
const POINT_MS = 700;
/** A tunnel shows its way out once a head is this many steps from the way in. */
const HINT_STEPS = 5;
/** A flat theme marks at most this many of the segments that will turn to stone, from the tail. */
const MOST_MARKED = 600;

const SPLINTERS = dots([WOOD.light, WOOD.face, WOOD.dark], 16, 1.7, 0.15, 620);
const DUST = dots([STONE.sheen, STONE.marks, `${STONE.back}88`], 7, 0.9, 0.2, 700);
const BURSTS: Partial<Record<SnakeEvent["type"], readonly Burst[]>> = {
  unlocked: [ring(cream, 1.5, 420), sparkles(["#ffe14d", cream], 10, 1.7, 0.26, 700)],
  delivered: [SPLINTERS, ring(cream, 1.6, 460), sparkles([cream], 6, 1.8, 0.26, 700)],
  broke: [SPLINTERS, SPLINTERS],
};

export class Twists implements TwistLayer {
  readonly darkness: Darkness | undefined;
  readonly #source: SnakeGame;
  readonly #pieces: Pieces;
  readonly #particles: Particles;
  /** By snake: the last time that its head came up somewhere else. */
  readonly #leaps = new Map<number, { readonly at: number; readonly isFlip: boolean }>();
  #frame: Frame | undefined;
  #seats: Seats = { first: 0, count: 0 };
  #cracked: readonly Point[] = [];
  #isFlat = false;
  #isAfar = false;
  #time = 0;

  /** `place` gives where a cell of the game shows. */
  constructor(source: SnakeGame, place: <At extends Point>(at: At) => At, preferences: Preferences) {
    this.#source = source;
    this.#pieces = new Pieces(source, place);
    this.#particles = new Particles(preferences);
    if (source.options.dark) this.darkness = new Darkness();
  }

  react(tickInfo: TickInfo): void {
    const { game, view, events, skinOf } = tickInfo;
    for (const event of events) {
      const { type, snake } = event;
      if (snake !== undefined && (type === "flipped" || type === "tunnelled")) {
        const { head } = game.snakes[snake];
        this.#leaps.set(snake, { at: this.#time, isFlip: type === "flipped" });
        if (isNearView(view, head)) this.#burst(head, [ring(skinOf(snake).back, 2.2, 600), ring(cream, 1.3, 480)], 0);
      }
      if (!isNearView(view, event)) continue;
      this.#burst(event, BURSTS[type] ?? [], type === "unlocked" ? KEY_FLIGHT_MS : game.tickMs * 0.7);
      if (type === "died" && game.options.shields && this.#pieces.has(event))
        this.#burst(event, [sparkles([STEEL.shine, STEEL.face], 12, 1.6, 0.24, 520)], 0);
    }
    for (const stone of this.#cracked) if (solidAt(game, stone.x, stone.y) === undefined) this.#burst(stone, [DUST], 0);
    this.#cracked = [];
    this.#pieces.react(tickInfo);
  }

  #burst({ x, y }: Point, bursts: readonly Burst[], delayMs: number): void {
    if (this.#isFlat || this.#isAfar) return;
    for (const burst of bursts) this.#particles.burst(burst, x + 0.5, y + 0.5, delayMs);
  }

  /** Comes first in each frame. */
  update(frame: Frame, seats: Seats, isAfar: boolean): void {
    [this.#frame, this.#seats, this.#isAfar] = [frame, seats, isAfar];
    this.#time += frame.ms;
    this.#pieces.update(frame);
    this.darkness?.update(frame, seats, this.#pieces.all, isAfar);
  }

  paints(x: number, y: number): boolean {
    const solid = this.#frame && solidAt(this.#frame.game, x, y);
    return solid === undefined ? this.#pieces.has({ x, y }) : solid > Solid.edge;
  }

  nearestCrate(from: Point): Point | undefined {
    let nearest: Point | undefined;
    for (const piece of this.#pieces.all)
      if (piece.kind === "crate" && (!nearest || stepsBetween(from, piece) < stepsBetween(from, nearest)))
        nearest = piece;
    return nearest;
  }

  paintPieces(context: Context, frame: Frame, style: PieceStyle): void {
    this.#isFlat = style.isFlat ?? false;
    context.save();
    if (frame.game.options.statues) this.#cracked = paintStones(context, frame, style);
    this.#pieces.paint(context, frame, style);
    context.restore();
    this.#particles.paint(context, frame.ms);
  }

  paintBody(context: Context, { game, preferences }: Frame, figure: Figure): void {
    const { index, shape, skin } = figure;
    const { tunnels, trail, statues, flipping } = game.options;
    const idle = idleTime(this.#time, preferences);
    const leap = this.#leaps.get(index);
    const left = leap?.isFlip && !preferences.reducedMotion ? 1 - (this.#time - leap.at) / TURN_ROUND_MS : 0;
    const swelling = left > 0 ? [{ behind: shape.front.length * smooth(left), size: 1.3 }] : [];
    const style = { ...figure.style, bulges: [...figure.style.bulges, ...swelling] };
    if (tunnels) paintBurrows(context, game, figure, idle);
    if (trail) paintRibbon(context, figure);
    else paintBody(context, shape, skin, style);
    const flesh = statues ? cellsOfFlesh(this.#source, index) : Infinity;
    if (flesh < Infinity) paintPetrifying(context, { ...figure, style }, flesh);
    if (flipping) paintSleeper(context, figure, game.snakes[index].alive ? idle : 0);
  }

  markFlatBody(context: Context, { game, view }: Frame, index: number, cells: readonly Point[]): void {
    const { trail, statues, flipping } = game.options;
    const snake = game.snakes[index];
    // A line down the middle shows which way a trail runs where it lies side by side.
    for (const cell of trail && game.snakes.length === 1 ? cells : []) {
      const heading = angleTo(headingAt(game, cell.x, cell.y));
      inCell(context, cell, 1, heading, () => rect(context, "#000000", -1.06, -0.06, 1.12, 0.12));
    }
    const flesh = statues ? cellsOfFlesh(this.#source, index) : Infinity;
    for (const cell of flesh < Infinity ? snake.body(Math.max(1, flesh, snake.length - MOST_MARKED)) : [])
      if (isNearView(view, cell)) paintFlatStone(context, cell, 0.55);
    const tail = tailOf(snake);
    if (!flipping || isSame(tail, snake.head)) return;
    inCell(context, tail, 1, angleTo(headingAt(game, tail.x, tail.y)), () => {
      for (const side of [-0.36, 0.08]) rect(context, "#000000", -0.26, side, 0.11, 0.28);
    });
  }

  /** Comes after the theme. */
  paintOver(surface: Surface, frame: Frame): void {
    const { context } = surface;
    const { view } = frame;
    this.darkness?.paint(surface, frame, this.#isFlat);
    if (this.#isAfar || frame.game.status !== "running") return;
    context.save();
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    for (let seat = 0; seat < this.#seats.count; seat++) this.#paintHints(context, frame, this.#seats.first + seat);
    context.restore();
  }

  /** Which way a person's head will go: after it has leapt, and out of a tunnel that it is near. */
  #paintHints(context: Context, { game }: Frame, index: number): void {
    const { head, direction, alive } = game.snakes[index];
    const point = (from: Point, colour: string, strength: number): void => {
      context.globalAlpha = clamp(strength);
      for (const ahead of strength > 0 ? [1, 1.4] : [])
        inCell(context, moved(from, direction, ahead), 1, angleOf(direction), () => drawChevron(context, colour));
    };
    if (!alive) return;
    point(head, cream, 3 * (1 - (this.#time - (this.#leaps.get(index)?.at ?? -POINT_MS)) / POINT_MS));
    if (!game.options.tunnels) return;
    const twins = [...this.#pieces.all].filter(({ kind, pair }) => kind === "apple" && pair > 0);
    const step = VECTORS[direction];
    for (const entry of twins) {
      const steps = stepsBetween(head, entry);
      if (steps > HINT_STEPS || !isSame(entry, { x: head.x + step.x * steps, y: head.y + step.y * steps })) continue;
      const exit = twins.find((twin) => twin.pair === entry.pair && twin !== entry);
      if (exit) point(exit, pairColour(exit.pair), 1);
    }
  }
}
