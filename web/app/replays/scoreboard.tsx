// The names and scores in a replay of several snakes. Pressing one follows that snake.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FULL_HEALTH } from "../../../assembly/layout.ts";
import type { Snake, SnakeGame } from "../../engine/index.ts";
import { LOW_HEALTH } from "../../paint/snake/battlesnake.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import { Icon } from "../screens/icons.tsx";
import { rank, type Standing } from "../snake/standings.tsx";
import { hasStatus, Status, Swatch } from "../snake/status.tsx";
import type { Round } from "./round.ts";
import "./scoreboard.css";

const words = text.replays;
/** With more snakes than this, only the leaders show, beside a list of all. */
const MOST_SHOWN = 8;
const LEADERS = 5;

interface ScoreboardProps {
  readonly play: Play<SnakeGame>;
  readonly round: Round;
  onFollow(snake: number): void;
}

/** A few keep their seats, so that no button moves under a finger. Of a crowd, the followed snake is always there. */
function shownOf({ snakes }: SnakeGame, { nameOf, followed }: Round): Standing[] {
  const scores = snakes.map(({ score }) => score);
  const all = rank(scores, nameOf);
  if (all.length <= MOST_SHOWN) return all.sort((a, b) => a.snake - b.snake);
  const last = all.find(({ snake }, index) => index > LEADERS && snake === followed.value) ?? all[LEADERS];
  return [...all.slice(0, LEADERS), last];
}

function FollowList({ round, onFollow }: Omit<ScoreboardProps, "play">): JSX.Element {
  // There may be thousands, and only a change of language changes them.
  const options = useMemo(
    () =>
      round.result.scores.map((_, snake) => (
        <option key={snake} value={snake}>
          {round.nameOf(snake)}
        </option>
      )),
    [round, words.follow],
  );
  return (
    <label class="follow-list">
      <span class="hint">{words.follow}</span>
      <select value={round.followed.value} onChange={({ currentTarget }) => onFollow(Number(currentTarget.value))}>
        {options}
      </select>
    </label>
  );
}

/** Only under Battlesnake's rules. */
function Health({ alive, health }: Pick<Snake, "alive" | "health">): JSX.Element | null {
  if (!alive || health === undefined) return null;
  return (
    <span class={health > LOW_HEALTH ? "health" : "health low"} style={{ "--health": health / FULL_HEALTH }}>
      <svg viewBox="0 0 24 24" role="img" aria-label={text.snake.battlesnake.health}>
        <path d="M12 22C-8 9 5-4 12 6 19-4 32 9 12 22z" />
      </svg>
      {text.number(health)}
    </span>
  );
}

export function Scoreboard({ play, round, onFollow }: ScoreboardProps): JSX.Element {
  void play.tick.value;
  const { game } = play;
  const followed = round.followed.value;
  const isCrowd = round.snakes > MOST_SHOWN;
  const entry = ({ snake, name, points, place }: Standing): JSX.Element => (
    <button
      key={snake}
      type="button"
      class={game.snakes[snake].alive ? undefined : "out"}
      aria-pressed={snake === followed}
      title={name}
      onClick={() => onFollow(snake)}
    >
      <Swatch snake={snake} colours={round.colours} />
      <span class="name">
        {snake === round.result.winner && <Icon name="crown" />}
        {isCrowd && <span class="hint">{text.number(place)} </span>}
        <bdi>{name}</bdi>
      </span>
      <Health alive={game.snakes[snake].alive} health={game.snakes[snake].health} />
      <strong>{text.number(points)}</strong>
      {!game.snakes[snake].alive && <span class="unseen">{words.out}</span>}
    </button>
  );
  return (
    <>
      <section class="scoreboard" aria-label={words.scoreboard}>
        <p class="verdict">{round.verdict}</p>
        <div>
          {shownOf(game, round).map(entry)}
          {isCrowd && <FollowList round={round} onFollow={onFollow} />}
        </div>
      </section>
      {hasStatus(game) && game.snakes[0].health === undefined && <Status play={play} first={followed} isBrief />}
    </>
  );
}
