import type { ComponentChildren, JSX } from "preact";
import { DETAIL_SHIFT } from "../../../../assembly/layout.ts";
import { Cell, type FoodKind, type Point, type SnakeGame } from "../../../engine/index.ts";
import { FOOD_KINDS } from "../../../engine/snake/foods.ts";
import { text } from "../../language/index.ts";
import { type Signal, useSignal } from "../../signal.ts";
import { isHuge } from "../sizes.ts";
import { FoodIcon } from "./icons.tsx";

const MOST_EXPLAINED = 3;
const SIGHT = 10;
const URGENT_SECONDS = 10;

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
function kindsToExplain(game: SnakeGame): FoodKind[] {
  const kinds = isHuge(game) ? kindsNear(game, game.snakes[0].head) : game.food().map(({ kind }) => kind);
  return [...new Set(kinds)].filter((kind) => kind !== "apple");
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

interface StripProps {
  readonly game: SnakeGame;
  readonly ticked: Signal;
  /** The snakes whose effects are shown: so many, from the `first` on. */
  readonly people: number;
  readonly first?: number;
  /** More gauges. */
  readonly extra?: () => ComponentChildren;
}

/** Under the board: the goal, the time, each running effect with its time left, and what the foods in sight do. */
export function Strip({ game, ticked, people, first = 0, extra }: StripProps): JSX.Element {
  useSignal(ticked);
  const words = text.snakeModes;
  const { goal, msLeft, tickMs } = game;
  const seconds = msLeft === undefined ? undefined : Math.ceil(msLeft / 1000);
  const effects = game.effects().filter(({ snake = first }) => snake >= first && snake < first + people);
  const explained = kindsToExplain(game).slice(0, Math.max(0, MOST_EXPLAINED - effects.length));
  return (
    <ul class={isHuge(game) ? "strip" : "strip roomy"}>
      {goal !== undefined && (
        <Gauge label={words.goal}>{game.snakes.length > 1 ? text.number(goal) : words.outOf(game.score, goal)}</Gauge>
      )}
      {seconds !== undefined && (
        <Gauge label={words.timeLeft} urgent={seconds <= URGENT_SECONDS}>
          {words.seconds(seconds)}
        </Gauge>
      )}
      {effects.map(({ kind, snake, ticksLeft, ticks }) => (
        <li key={`${kind}${snake}`} class="chip running" style={{ "--left": `${(100 * ticksLeft) / ticks}%` }}>
          <FoodIcon kind={kind} />
          {people > 1 && snake !== undefined ? text.rivals.player(snake) : words.foods[kind]}
          <strong>{words.seconds(Math.ceil((ticksLeft * tickMs) / 1000))}</strong>
        </li>
      ))}
      {extra?.()}
      {explained.map((kind) => (
        <li key={kind} class="chip">
          <FoodIcon kind={kind} />
          {words.effects[kind]}
        </li>
      ))}
    </ul>
  );
}
