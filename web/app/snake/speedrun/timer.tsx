// The speedrun timer under a solo game: its clock, and each split beside the best for those rules.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Game, OuroError, type SnakeGame } from "../../../engine/index.ts";
import { readReplay } from "../../../engine/replay/read.ts";
import { text } from "../../language/index.ts";
import type { Play } from "../../play.ts";
import { type BestGame, bestGames, offerGame } from "../../records/best-games.ts";
import { MARKS, type Mark, Stopwatch, splitKey, timeReplay } from "./stopwatch.ts";
import "./timer.css";

interface TimerProps {
  readonly play: Play<SnakeGame>;
  /** Without one, no split is compared or kept. */
  readonly recordKey: string | undefined;
}

type Bests = ReadonlyMap<string, BestGame>;
type OnSplit = (mark: Mark, time: number, game: Game) => void;

interface Run {
  readonly stopwatch: Stopwatch | undefined;
  /** The best times from before this game. */
  readonly toBeat: ReadonlyMap<Mark, number | undefined>;
  stop(): void;
}

/** Nothing for a game that has outgrown what a replay can hold. */
function replayOf(game: Game): string | undefined {
  try {
    return game.replay();
  } catch (error) {
    if (error instanceof OuroError) return undefined;
    throw error;
  }
}

/** A game may be under way already: it was resumed, or the timer was turned on in it. */
function catchUp(game: SnakeGame, onSplit: OnSplit): Stopwatch | undefined {
  if (game.tick === 0) return new Stopwatch(game);
  const replay = replayOf(game);
  if (!replay) return undefined;
  const timing = timeReplay(readReplay(replay), (mark, time, playback) => {
    const then = playback.fork();
    onSplit(mark, time, then);
    then.dispose();
  });
  for (let step = timing.next(); ; step = timing.next()) if (step.done) return step.value;
}

/** A split is stored as soon as it is reached, so that it does not depend on how the game ends. */
function startRun(play: Play<SnakeGame>, recordKey: string | undefined, bests: Bests): Run {
  const bestOf = (mark: Mark): BestGame | undefined => (recordKey ? bests.get(splitKey(mark, recordKey)) : undefined);
  const toBeat = new Map(MARKS.map((mark) => [mark, bestOf(mark)?.time]));
  const onSplit: OnSplit = (mark, time, game) => {
    const replay = recordKey && replayOf(game);
    if (!replay) return;
    // A game that is opened again must not be compared with itself.
    if (replay === bestOf(mark)?.replay) toBeat.set(mark, bestOf(mark)?.timeToBeat);
    const split = { score: game.score, time, timeToBeat: toBeat.get(mark), ms: time, at: Date.now(), replay };
    void offerGame(splitKey(mark, recordKey), split);
  };
  const stopwatch = catchUp(play.game, onSplit);
  const stop = play.onTick(() => {
    for (const mark of stopwatch?.afterTick(play.game) ?? []) onSplit(mark, stopwatch?.ms ?? 0, play.game);
  });
  return { stopwatch, toBeat, stop };
}

function useRun(play: Play<SnakeGame>, recordKey: string | undefined): Run | undefined {
  const [bests, setBests] = useState<Bests>();
  const [run, setRun] = useState<Run>();
  useEffect(() => void bestGames().then(setBests), [recordKey]);
  useLayoutEffect(() => {
    const started = bests && startRun(play, recordKey, bests);
    setRun(started);
    return started?.stop;
  }, [play, bests]);
  return run;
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
  const { stopwatch, toBeat } = useRun(play, recordKey) ?? {};
  void play.tick.value;
  // A small board is full before the later marks, unless some food shortens the snake.
  const fits = (mark: Mark): boolean =>
    mark === "all" || mark < game.width * game.height || game.options.specials.length > 0;
  return (
    <section class="speedrun" aria-label={text.speedrun.title}>
      <strong role="timer">{text.speedrun.time(stopwatch?.ms ?? 0)}</strong>
      <ul>
        {MARKS.filter(fits).map((mark) => (
          <Split key={mark} mark={mark} time={stopwatch?.splits.get(mark)} best={toBeat?.get(mark)} />
        ))}
      </ul>
    </section>
  );
}
