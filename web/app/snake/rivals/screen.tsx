// A match at one keyboard: one of its rounds, or its result.

import type { JSX } from "preact";
import type { SnakeGame } from "../../../engine/index.ts";
import { nameTags } from "../../../paint/snake/tags.ts";
import { SnakeDriverWithBots } from "../../../player/snake/with-bots.ts";
import { Autosave } from "../../autosave.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import type { GameRoute, Screen, Visit } from "../../route.ts";
import { useActions, useRouter } from "../../router.ts";
import { GameOver } from "../../screens/game-over.tsx";
import { Icon } from "../../screens/icons.tsx";
import type { Ending } from "../../screens/local-stage.tsx";
import { Stage } from "../../screens/stage.tsx";
import { gameFor, mountSnake, type SnakePlay, SnakeStage } from "../stage.tsx";
import { nameOfSeat, rank, roundOutcome, roundTitle, Standings } from "../standings.tsx";
import { Swatch } from "../status.tsx";
import { afterRound, championOf, type Match, matchOf, newMatch, roundOptions } from "./match.ts";
import { controlsOf, MatchSettings } from "./page.tsx";
import { matchQuestion } from "./stakes.ts";

/** For so many ticks each snake wears a tag. */
const NAMED_TICKS = 8;

interface MatchProps {
  readonly play: SnakePlay;
  readonly link: Link;
}

function Wins({ match: { wins, people } }: { readonly match: Match }): JSX.Element {
  return (
    <ul class="wins" aria-label={text.rivals.roundsWon}>
      {wins.map((count, snake) => (
        <li key={snake}>
          <Swatch snake={snake} />
          <span class="unseen">{nameOfSeat(snake, people)}</span>
          {text.number(count)}
          <Icon name="crown" />
        </li>
      ))}
    </ul>
  );
}

/** The one person's snake, whom the cards call "you". */
function ownSnake({ people }: Match): number | undefined {
  return people === 1 ? 0 : undefined;
}

function RoundScreen({ play, link: begun }: MatchProps): JSX.Element {
  const words = text.rivals;
  const { game } = play;
  const isOver = play.phase.value === "over";
  const link = isOver ? afterRound(begun, game) : begun;
  const match = matchOf(link);
  const { people, target, wins } = match;
  const own = ownSnake(match);
  const nameOf = (snake: number): string => nameOfSeat(snake, people);
  const isDecided = championOf(match) !== undefined;
  const next = isDecided ? { label: words.rematch, link: newMatch(link) } : { label: words.nextRound, link };
  const ending = (): Ending => ({
    title: roundTitle(game, own, isDecided, nameOf),
    result: <Standings rows={rank(wins, nameOf)} marked={game.winner} />,
    next,
  });
  // Whoever watches a replay is not "you".
  const players = wins.map((_, snake) => ({
    name: snake < people ? words.player(snake) : nameOf(snake),
    colour: snake,
  }));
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
      scores={<Wins match={match} />}
      players={players}
      gauges={gauges}
      outcome={() => roundOutcome(game, own, target)}
      ending={ending}
      // A round that has ended stands, so a restart goes on from it.
      restartLink={isOver ? next.link : undefined}
      {...(hint && { hints: { keys: hint, touch: hint } })}
    />
  );
}

/** A match that was decided before its link was opened, as on a reload. The board behind the card stands still. */
function ResultScreen({ play, link, champion }: MatchProps & { readonly champion: number }): JSX.Element {
  const words = text.rivals;
  const router = useRouter();
  const match = matchOf(link);
  const nameOf = (snake: number): string => nameOfSeat(snake, match.people);
  const title = champion === ownSnake(match) ? words.youWinMatch : words.winsMatch(nameOf(champion));
  const rematch = (): void => router.restart(newMatch(link));
  useActions({ confirm: rematch, restart: rematch });
  return (
    <Stage play={play} title={words.title} label={text.snake.board} scores={<Wins match={match} />}>
      <GameOver play={play} title={title} outcome={words.firstTo(match.target)} next={words.rematch}>
        <Standings rows={rank(match.wins, nameOf)} marked={champion} />
      </GameOver>
    </Stage>
  );
}

function openRound(visit: Visit, game: SnakeGame, { people, strength }: Match): Screen {
  const tagOf = (snake: number): string => (people > 1 && controlsOf(people)[snake]) || nameOfSeat(snake, people);
  const play = mountSnake(visit, {
    driver: new SnakeDriverWithBots(game, { people, strengthOf: () => strength }),
    look: { tags: nameTags((snake) => (game.tick <= NAMED_TICKS ? tagOf(snake) : undefined)) },
  });
  const autosave = new Autosave(visit, play, {
    title: () => text.rivals.title,
    hasWon: () => game.winner !== undefined && game.winner < people,
  });
  const linkNow = (): Link => (game.status === "running" ? visit.link : afterRound(visit.link, game));
  // The win goes into the address as the round ends, so a reload neither loses it nor plays the round again.
  const unsubscribe = play.phase.subscribe((phase) => phase === "over" && visit.relink(linkNow()));
  visit.signal.addEventListener("abort", unsubscribe);
  return {
    play,
    autosave,
    view: <RoundScreen play={play} link={visit.link} />,
    atStake: (way, isKept, to) =>
      matchQuestion(way, to, { match: matchOf(linkNow()), isUnderWay: play.isUnderWay, isKept }),
  };
}

export const rivals: GameRoute = {
  Settings: MatchSettings,
  resumes: true,
  open(visit) {
    const match = matchOf(visit.link);
    const game = gameFor(visit, roundOptions(visit.link, match));
    const champion = championOf(match);
    if (champion === undefined) return openRound(visit, game, match);
    const play = mountSnake({ ...visit, input: undefined }, { driver: new SnakeDriverWithBots(game, { people: 0 }) });
    return { play, view: <ResultScreen play={play} link={visit.link} champion={champion} /> };
  },
};
