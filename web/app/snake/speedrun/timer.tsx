// The speedrun timer under a solo game: its clock, and each split beside the best for those rules.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Game, OuroError, type SnakeGame } from "../../../engine/index.ts";
import { readReplay } from "../../../engine/replay/read.ts";
import { text } from "../../language/index.ts";
import type { Play } from "../../play.ts";
import { bestGames, offerGame } from "../../records/best-games.ts";
import { MARKS, type Mark, Stopwatch, splitKey, timeReplay } from "./stopwatch.ts";
import "./timer.css";

interface TimerProps {
  readonly play: Play<SnakeGame>;
  /** Without one, no split is compared or kept. */
  readonly recordKey: string | undefined;
}

type Times = ReadonlyMap<Mark, number | undefined>;

/** Nothing for a game that has outgrown what a replay can hold. */
function replayOf(game: Game): string | undefined {
  try {
    return game.replay();
  } catch (error) {
    if (error instanceof OuroError) return undefined;
    throw error;
  }
}

/** A split is stored as soon as it is reached, so that it does not depend on how the game ends. */
function keep(recordKey: string | undefined, mark: Mark, time: number, game: Game): void {
  const replay = recordKey && replayOf(game);
  if (replay) void offerGame(splitKey(mark, recordKey), { score: game.score, time, ms: time, at: Date.now(), replay });
}

/** A game may be under way already: it was resumed, or the timer was turned on in it. */
function catchUp(game: SnakeGame, recordKey: string | undefined): Stopwatch | undefined {
  if (game.tick === 0) return new Stopwatch(game);
  const replay = replayOf(game);
  if (!replay) return undefined;
  const timing = timeReplay(readReplay(replay), (mark, time, playback) => {
    const then = playback.fork();
    keep(recordKey, mark, time, then);
    then.dispose();
  });
  for (let step = timing.next(); ; step = timing.next()) if (step.done) return step.value;
}

/** As they were when the timer appeared, so that a new best is not compared with itself. */
function useBests(recordKey: string | undefined): Times | undefined {
  const [bests, setBests] = useState<Times>();
  useEffect(() => {
    const timesIn = (games: Awaited<ReturnType<typeof bestGames>>): Times =>
      new Map(MARKS.map((mark) => [mark, recordKey ? games.get(splitKey(mark, recordKey))?.time : undefined]));
    void bestGames().then((games) => setBests(timesIn(games)));
  }, [recordKey]);
  return bests;
}

interface SplitProps {
  readonly mark: Mark;
  readonly time: number | undefined;
  readonly best: number | undefined;
}

/** Until it is reached, it shows the best. */
function Split({ mark, time, best }: SplitProps): JSX.Element {
  const words = text.speedrun;
  const lead = time !== undefined && best !== undefined && time !== best ? time - best : undefined;
  const shown = time ?? best;
  return (
    <li class={time === undefined ? "split" : "split reached"}>
      <span class="unseen">{mark === "all" ? words.allApples : words.apples(mark)}</span>
      <span aria-hidden="true">{mark === "all" ? words.all : text.number(mark)}</span>
      {lead !== undefined && <small class={lead < 0 ? "ahead" : "behind"}>{words.lead(lead)}</small>}
      {time === undefined && best !== undefined && <span class="unseen">{text.play.best}</span>}
      <b>{shown === undefined ? "–" : words.time(shown)}</b>
    </li>
  );
}

export function Timer({ play, recordKey }: TimerProps): JSX.Element {
  const { game } = play;
  const bests = useBests(recordKey);
  const [stopwatch, setStopwatch] = useState<Stopwatch>();
  const isReady = bests !== undefined;
  useLayoutEffect(() => {
    const running = isReady ? catchUp(game, recordKey) : undefined;
    setStopwatch(running);
    return play.onTick(() => {
      for (const mark of running?.afterTick(game) ?? []) keep(recordKey, mark, running?.ms ?? 0, game);
    });
  }, [play, isReady]);
  void play.tick.value;
  // A small board is full before the later marks, unless some food shortens the snake.
  const fits = (mark: Mark): boolean =>
    mark === "all" || mark < game.width * game.height || game.options.specials.length > 0;
  return (
    <section class="speedrun" aria-label={text.speedrun.title}>
      <strong role="timer">{text.speedrun.time(stopwatch?.ms ?? 0)}</strong>
      <ul>
        {MARKS.filter(fits).map((mark) => (
          <Split key={mark} mark={mark} time={stopwatch?.splits.get(mark)} best={bests?.get(mark)} />
        ))}
      </ul>
    </section>
  );
}
