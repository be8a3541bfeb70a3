// What every screen of Snake shares: mounting it, its hints, and the words for its end.

import type { ComponentChildren, JSX } from "preact";
import type { SnakeGame, SnakeOptions } from "../../engine/index.ts";
import { createFromRules } from "../../engine/snake/create.ts";
import type { SnakePainter, SnakePainterConfig } from "../../paint/snake/painter.ts";
import { SNAKE } from "../../player/snake/definition.ts";
import { isGamepadInUse, keyFor, steeringKeys } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import { Play, type PlayConfig, type PlayHost } from "../play.ts";
import type { Visit } from "../route.ts";
import { type GameStageProps, type Hints, LocalStage } from "../screens/local-stage.tsx";
import { needs } from "../storage/preferences.ts";
import { describeDeath, describeSnake } from "./describe.ts";
import { spotsInSight } from "./in-sight.ts";
import { worn } from "./looks/worn.ts";
import { twistNews } from "./news.ts";
import { chosenThemeOf, pagePresetOf } from "./settings.ts";
import { hasStatus, Status } from "./status.tsx";

export type SnakePlay = Play<SnakeGame, SnakePainter>;

interface SnakeConfig extends Omit<PlayConfig<SnakeGame, SnakePainterConfig, SnakePainter>, "definition" | "look"> {
  readonly driver: PlayConfig<SnakeGame, unknown, unknown>["driver"] & Pick<SnakePainterConfig, "queuedTurn">;
  readonly look?: Partial<SnakePainterConfig>;
}

export function lookOf(game: SnakeGame): SnakePainterConfig {
  const preset = pagePresetOf(game.options);
  return { words: text, preferences: needs, theme: () => chosenThemeOf(preset), looks: () => worn.value };
}

export function mountSnake(host: PlayHost, { look, ...config }: SnakeConfig): SnakePlay {
  const { driver } = config;
  return new Play(host, {
    definition: SNAKE,
    ...config,
    look: { ...lookOf(driver.game), queuedTurn: (snake: number) => driver.queuedTurn?.(snake), ...look },
  });
}

/** The game that the visit resumes, or else a new one that records. */
export function gameFor(visit: Visit, options: SnakeOptions): SnakeGame {
  return (visit.resumed?.game as SnakeGame | undefined) ?? createFromRules({ ...options, record: true });
}

function hintsFor(canZoom: boolean): Hints {
  const { keysHint, touchHint, zoomKeysHint, zoomTouchHint } = text.snake;
  const { snakeHint, zoomHint } = text.controls.gamepad;
  const touch = canZoom ? zoomTouchHint : touchHint;
  if (isGamepadInUse.value) return { keys: canZoom ? zoomHint : snakeHint, touch };
  const keys = canZoom
    ? zoomKeysHint(steeringKeys(), keyFor("zoomIn"), keyFor("zoomOut"), keyFor("pause"))
    : keysHint(steeringKeys(), keyFor("pause"), keyFor("restart"));
  return { keys, touch };
}

export function outcomeOf(game: SnakeGame): string {
  const { status, score, goal, msLeft } = game;
  const death = describeDeath(game, 0);
  if (death) return death;
  if (status === "won")
    return goal !== undefined && score >= goal ? text.snakeModes.goalReached : text.snake.filledBoard;
  return msLeft === 0 ? text.snakeModes.timeUp : text.snakeModes.noRoom;
}

/** An end that is no loss is not called "Game over", and says what its score stands for. */
function calmEnd({ snakes, status, goal, msLeft, options }: SnakeGame): { title: string; outcome: string } | undefined {
  if (status !== "over" || snakes.length > 1 || !snakes[0].alive || goal !== undefined) return undefined;
  const words = text.snake.endings;
  return msLeft === 0
    ? { title: words.timeUp, outcome: words.lasted(Number(options.sprint)) }
    : { title: words.stuck, outcome: text.snakeModes.noRoom };
}

/** Why a game ended, and why its score may not be the number of foods eaten. */
export function explainEnd(game: SnakeGame): string {
  const { specials, trail } = game.options;
  const notes = (["gold", "poison"] as const).filter((kind) => !trail && specials.includes(kind));
  return text.sentences([calmEnd(game)?.outcome ?? outcomeOf(game), ...notes.map((kind) => text.snake.endings[kind])]);
}

/** `gauges` gives more to show in the status under the board. The title and the rule default to the game's own. */
export function SnakeStage({
  gauges,
  ...props
}: Omit<GameStageProps<SnakeGame>, "title"> & { readonly title?: string; gauges?(): ComponentChildren }): JSX.Element {
  const { play } = props;
  const people = Math.max(1, play.people.value);
  const rule = describeSnake(play.game.options, play.canRestartItself);
  return (
    <LocalStage
      title={rule.name}
      label={text.snake.board}
      hints={hintsFor(play.player.controls.zoom !== undefined)}
      inSight={() => spotsInSight(play as SnakePlay, play.game.snakes.slice(play.seat, play.seat + people))}
      outcome={() => explainEnd(play.game)}
      panel={hasStatus(play.game) && <Status play={play} people={people} first={play.seat} gauges={gauges} />}
      news={() => twistNews(play.game, play.seat)}
      {...props}
      rule={{ ...rule, ...props.rule }}
      ending={() => ({ title: calmEnd(play.game)?.title, ...props.ending?.() })}
    />
  );
}
