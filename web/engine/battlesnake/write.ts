// Writes a game as a request.

import * as v from "valibot";
import { GraveWord } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { core, wordAt } from "../core.ts";
import { mustBe } from "../error.ts";
import type { Point } from "../point.ts";
import { CoreSnakeGame } from "../snake/game.ts";
import { BATTLESNAKE } from "../snake/presets.ts";
import type { SnakeGame } from "../snake/types.ts";
import { type Battlesnake, type BattlesnakeRequest, flipped, LABELS, type Labels, usualId } from "./request.ts";
import { GAME, SNAKE_LABELS } from "./schema.ts";

const GRAVES = core.SNAKE_GAME_GRAVES.value;
const GRAVE_COUNT = core.SNAKE_GAME_GRAVE_COUNT.value;

/** A dead snake as it lay after its fatal move. Its head may be off the board. */
function lastBody({ handle }: CoreSnakeGame, snake: number): Point[] {
  const body: Point[] = [];
  let at = wordAt(handle + GRAVES);
  const read = (word: GraveWord): number => wordAt(at + word * 4) | 0;
  for (let left = wordAt(handle + GRAVE_COUNT); left > 0; left--, at += GraveWord.count * 4) {
    if (read(GraveWord.snake) === snake) body.push({ x: read(GraveWord.x), y: read(GraveWord.y) });
  }
  return body;
}

/** For a game that came from no request. The seed is not among them, since it would tell where food will fall. */
function usualLabels({ options, snakes }: SnakeGame): Labels {
  const { solo, wrap, foodSpawnChance, minimumFood, hazardDamage } = options;
  const name = wrap ? "wrapped" : solo ? "solo" : "standard";
  const settings = { foodSpawnChance, minimumFood, hazardDamagePerTurn: hazardDamage };
  return {
    game: v.parse(GAME, { ruleset: { name, settings } }),
    turn: 0,
    snakes: snakes.map((_, index) => ({ ...v.parse(SNAKE_LABELS, {}), id: usualId(index), name: usualId(index) })),
  };
}

function writeSnake(game: CoreSnakeGame, index: number, labels: Labels): Battlesnake {
  const snake = game.snakes[index];
  const body = flipped(snake.alive ? snake.body() : lastBody(game, index), game.height);
  const { id, name, latency, shout, squad, customizations } = labels.snakes[index];
  const figures = { health: snake.health ?? 0, body, head: { ...body[0] }, length: body.length };
  return { id, name, latency, ...figures, shout, squad, customizations: { ...customizations } };
}

function writeGame({ game }: Labels): BattlesnakeRequest["game"] {
  const { royale, squad } = game.ruleset.settings;
  const settings = { ...game.ruleset.settings, royale: { ...royale }, squad: { ...squad } };
  return { ...game, ruleset: { ...game.ruleset, settings } };
}

/** The body of a request to one snake's server: a new object, with the dead left off its board. `you` may be dead. */
export function toBattlesnake(game: SnakeGame, snake = 0): BattlesnakeRequest {
  if (!(game instanceof CoreSnakeGame)) throw mustBe("game", "a game of Snake", game);
  const { preset = "standard", width, height, hazards = [] } = game.options;
  if (preset !== BATTLESNAKE) throw mustBe("the game's preset", `"${BATTLESNAKE}"`, preset);
  checkWhole("snake", snake, 0, game.snakes.length - 1);
  const labels = LABELS.get(game.settings) ?? usualLabels(game);
  LABELS.set(game.settings, labels);
  const snakes = game.snakes.flatMap(({ alive }, index) => (alive ? [writeSnake(game, index, labels)] : []));
  return {
    game: writeGame(labels),
    turn: labels.turn + game.tick,
    board: { height, width, snakes, food: flipped(game.food(), height), hazards: flipped(hazards, height) },
    you: writeSnake(game, snake, labels),
  };
}
