// What lies under Snake's board: the status of a game.

import type { ComponentChildren, JSX } from "preact";
import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { Cell, type FoodKind, type Point, type SnakeGame } from "../../engine/index.ts";
import { FOOD_KINDS } from "../../engine/snake/foods.ts";
import { isHuge } from "../../paint/snake/camera.ts";
import { paintFood } from "../../paint/snake/foods.ts";
import { paintSwatch } from "../../paint/snake/garden/snake.ts";
import { colourOfSnake } from "../../paint/snake/skins.ts";
import type { Surface } from "../../paint/surface.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import { Canvas } from "../screens/controls.tsx";
import { worn } from "./looks/worn.ts";
import "./status.css";

const MOST_EXPLAINED = 3;
const SIGHT = 10;
const URGENT_SECONDS = 10;
/** All that these do is change a score or a length, which no food does to a trail. */
const IDLE_IN_TRAIL = ["apple", "gold", "shrink", "poison"];

export function FoodIcon({ kind }: { readonly kind: FoodKind }): JSX.Element {
  const paint = ({ context, width, height }: Surface): void => {
    context.setTransform(width, 0, 0, height, 0, 0);
    context.clearRect(0, 0, 1, 1);
    paintFood(context, kind, 0, 0, 0.95, 0, undefined, worn.value.fruit);
  };
  return (
    <span class="painted-icon">
      <Canvas paint={paint} />
    </span>
  );
}

interface SwatchProps {
  readonly snake: number;
  /** The index of each snake's skin. By default the first snake wears the chosen one. */
  readonly colours?: readonly number[];
}

/** A short snake in the colour and pattern of this one. */
export function Swatch({ snake, colours }: SwatchProps): JSX.Element {
  const colour = colours?.[snake] ?? colourOfSnake(snake, worn.value.colour);
  return (
    <span class="painted-icon swatch">
      <Canvas key={colour} paint={(surface) => paintSwatch(surface, colour)} />
    </span>
  );
}

export function Gauge({
  label,
  urgent,
  children,
}: {
  readonly label: string;
  readonly urgent?: boolean;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <li class={urgent ? "chip urgent" : "chip"}>
      <span class="hint">{label}</span>
      <strong>{children}</strong>
    </li>
  );
}

/** The special foods that a player can see: on a huge board, those round the head. */
function kindsToExplain(game: SnakeGame, snake: number): FoodKind[] {
  const kinds = isHuge(game) ? kindsNear(game, game.snakes[snake].head) : game.food().map(({ kind }) => kind);
  const idle = game.options.trail ? IDLE_IN_TRAIL : ["apple"];
  return [...new Set(kinds)].filter((kind) => !idle.includes(kind));
}

function kindsNear({ grid, stride, width, height }: SnakeGame, { x, y }: Point): FoodKind[] {
  const kinds: FoodKind[] = [];
  for (let row = Math.max(0, y - SIGHT); row < Math.min(height, y + SIGHT); row++) {
    for (const byte of grid.subarray(
      row * stride + Math.max(0, x - SIGHT),
      row * stride + Math.min(width, x + SIGHT),
    )) {
      if ((byte & Cell.mask) === Cell.food) kinds.push(FOOD_KINDS[byte >> DETAIL_SHIFT]);
    }
  }
  return kinds;
}

/** The share of the floor that a lone snake covers, rounded down to a hundredth so that only a win is all of it. */
export function groundCovered({ grid, stride, width, height, snakes }: SnakeGame): number {
  let floor = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = grid[y * stride + x] & Cell.mask;
      if (cell !== Cell.wall && cell !== Cell.portal) floor++;
    }
  }
  return Math.floor((100 * Math.min(snakes[0].length, floor)) / floor) / 100;
}

function needsRoom({ options: { specials, level, goal, sprint } }: SnakeGame): boolean {
  return specials.length > 0 || level !== undefined || goal !== undefined || sprint !== false;
}

/** A huge board's share would stay at nothing, and among rivals it decides nothing. */
function showsGround(game: SnakeGame): boolean {
  return game.options.trail && game.snakes.length === 1 && !isHuge(game);
}

export function hasStatus(game: SnakeGame): boolean {
  return needsRoom(game) || showsGround(game) || game.options.dark || game.snakes[0].health !== undefined;
}

interface StatusProps extends Pick<SwatchProps, "colours"> {
  readonly play: Play<SnakeGame>;
  /** The snakes whose effects are shown: so many, from the `first` on. */
  readonly people?: number;
  readonly first?: number;
  /** Leaves out the foods' legend, where the board needs the room. */
  readonly isBrief?: boolean;
  /** Says whose an effect is, if those of several are shown. */
  nameOf?(snake: number): string;
  /** More to show, asked after each tick. */
  gauges?(): ComponentChildren;
}

/** The goal, the time, each running effect with its time left, and what the foods in sight do. */
export function Status(props: StatusProps): JSX.Element {
  const { play, people = 1, first = 0, colours, nameOf = text.rivals.player, gauges, isBrief } = props;
  const { game } = play;
  void play.tick.value;
  const words = text.snakeModes;
  const { goal, msLeft, tickMs } = game;
  const seconds = msLeft === undefined ? undefined : Math.ceil(msLeft / 1000);
  const effects = game.effects().filter(({ snake = first }) => snake >= first && snake < first + people);
  const explained = isBrief ? [] : kindsToExplain(game, first).slice(0, Math.max(0, MOST_EXPLAINED - effects.length));
  const { health } = game.snakes[first];
  const light = people === 1 ? game.snakes[first].light : undefined;
  return (
    <ul class={isBrief || isHuge(game) || !needsRoom(game) ? "strip" : "strip roomy"}>
      {goal !== undefined && (
        <Gauge label={words.goal}>{game.snakes.length > 1 ? text.number(goal) : words.outOf(game.score, goal)}</Gauge>
      )}
      {seconds !== undefined && (
        <Gauge label={words.timeLeft} urgent={seconds <= URGENT_SECONDS}>
          {words.seconds(seconds)}
        </Gauge>
      )}
      {showsGround(game) && <Gauge label={words.covered}>{text.controls.percent(groundCovered(game))}</Gauge>}
      {light !== undefined && <Gauge label={words.light}>{text.number(light)}</Gauge>}
      {health !== undefined && <Gauge label={text.snake.battlesnake.health}>{text.number(health)}</Gauge>}
      {effects.map(({ kind, snake, ticksLeft, ticks }) => (
        <li key={`${kind}${snake}`} class="chip running" style={{ "--left": `${(100 * ticksLeft) / ticks}%` }}>
          <FoodIcon kind={kind} />
          {people > 1 && snake !== undefined ? (
            <>
              <Swatch snake={snake} colours={colours} />
              <span class="unseen">
                {nameOf(snake)} {words.foods[kind]}
              </span>
            </>
          ) : (
            words.foods[kind]
          )}
          <strong>{words.seconds(Math.ceil((ticksLeft * tickMs) / 1000))}</strong>
        </li>
      ))}
      {gauges?.()}
      {explained.map((kind) => (
        <li key={kind} class="chip">
          <FoodIcon kind={kind} />
          {words.effects[kind]}
        </li>
      ))}
    </ul>
  );
}
