// One round of a match at one keyboard.

import type { JSX } from "preact";
import { SnakeDriver } from "../../../player/snake/local.ts";
import { Autosave } from "../../autosave.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import type { GameRoute } from "../../route.ts";
import { Icon } from "../../screens/icons.tsx";
import type { Ending } from "../../screens/local-stage.tsx";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "../stage.tsx";
import { nameOfSeat, rank, roundOutcome, roundTitle, Standings } from "../standings.tsx";
import { Swatch } from "../status.tsx";
import { type Match, matchOf, roundOptions, withWins } from "./match.ts";
import { controlsOf, MatchSettings } from "./page.tsx";

/** For so many ticks each snake wears a tag. */
const NAMED_TICKS = 8;

function RoundScreen({
  play,
  link,
  match,
}: {
  readonly play: SnakePlay;
  readonly link: Link;
  readonly match: Match;
}): JSX.Element {
  const words = text.rivals;
  const { game } = play;
  const { people, target } = match;
  const isOver = play.phase.value === "over";
  const own = people === 1 ? 0 : undefined;
  const nameOf = (snake: number): string => nameOfSeat(snake, people);
  const wins = match.wins.map((before, snake) => before + Number(snake === game.winner));
  const isDecided = wins.includes(target);
  const next = isDecided
    ? { label: words.rematch, link: withWins(link) }
    : { label: words.nextRound, link: withWins(link, wins) };
  const ending = (): Ending => ({
    title: roundTitle(game, own, isDecided, nameOf),
    result: <Standings rows={rank(wins, nameOf)} marked={game.winner} />,
    next,
  });
  const scores = (
    <ul class="wins" aria-label={words.roundsWon}>
      {wins.map((count, snake) => (
        <li key={snake}>
          <Swatch snake={snake} />
          <span class="unseen">{nameOf(snake)}</span>
          {text.number(count)}
          <Icon name="crown" />
        </li>
      ))}
    </ul>
  );
  // The scores decide a round that runs out of time.
  const gauges = (): JSX.Element[] =>
    game.snakes.map(({ alive, score }, snake) => (
      <li key={snake} class={alive ? "chip" : "chip out"}>
        <Swatch snake={snake} />
        <span class="unseen">{nameOf(snake)}</span>
        {text.number(score)}
      </li>
    ));
  const hint = people > 1 && words.keysHint(controlsOf(people));
  return (
    <SnakeStage
      play={play}
      title={words.title}
      scores={scores}
      gauges={gauges}
      outcome={() => roundOutcome(game, own, target)}
      ending={ending}
      // A round that has ended stands, so a restart goes on from it.
      restartLink={isOver ? next.link : undefined}
      {...(hint && { hints: { keys: hint, touch: hint } })}
    />
  );
}

export const rivals: GameRoute = {
  Settings: MatchSettings,
  resumes: true,
  open(visit) {
    const match = matchOf(visit.link);
    const { people, strength } = match;
    const game = gameFor(visit, roundOptions(visit.link, match));
    const tagOf = (snake: number): string => (people > 1 && controlsOf(people)[snake]) || nameOfSeat(snake, people);
    const play = mountSnake(visit, {
      driver: new SnakeDriver(game, { people, strengthOf: () => strength }),
      look: { nameTag: (snake) => (game.tick <= NAMED_TICKS ? tagOf(snake) : undefined) },
    });
    const autosave = new Autosave(visit, play, {
      title: () => text.rivals.title,
      hasWon: () => game.winner !== undefined && game.winner < people,
    });
    return { play, autosave, view: <RoundScreen play={play} link={visit.link} match={match} /> };
  },
};
