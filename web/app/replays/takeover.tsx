// Live games that begin in a replay: practice from any tick, and a race from the first. Neither sets a record.

import type { JSX } from "preact";
import type { Game } from "../../engine/index.ts";
import { HighScore } from "../../engine/replay/play.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import type { Play } from "../play.ts";
import type { Screen, Visit } from "../route.ts";
import type { Ending, GameScreens } from "../screens/local-stage.tsx";
import { type LoadedReplay, Tally } from "./viewer.tsx";

const words = text.replays;

interface TakeoverProps extends Pick<GameScreens, "Stage"> {
  readonly play: Play;
  /** Leads back to the viewer. */
  readonly link: Link;
}

function PracticeScreen({ Stage, play, link }: TakeoverProps): JSX.Element {
  return (
    <Stage
      play={play}
      title={words.practice}
      brief={words.practiceBrief}
      back={{ label: text.menu.back, link }}
      scores={<Tally own={[words.practice, play.score.value]} />}
    />
  );
}

export function openPractice(visit: Visit, { playback, screens }: LoadedReplay, link: Link, tick: number): Screen {
  playback.seek(tick);
  const play = screens.takeOver(visit, playback.fork());
  return { play, view: <PracticeScreen Stage={screens.Stage} play={play} link={{ ...link, from: String(tick) }} /> };
}

type Finish = Pick<Game, "score" | "status" | "tick">;

/** The higher score wins. Between equal ones a win counts, and then the sooner win, as in a level with a goal. */
export function verdictOf(own: Finish, ghost: Finish): "won" | "lost" | "tied" {
  const wonAt = ({ status, tick }: Finish): number => (status === "won" ? tick : Number.MAX_SAFE_INTEGER);
  const lead = own.score - ghost.score || wonAt(ghost) - wonAt(own);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
}

interface RaceProps extends TakeoverProps {
  /** How the ghost's game ended. */
  readonly finish: Finish;
  scores(): readonly [own: number, ghost: number];
}

function RaceTally({ play, scores }: Pick<RaceProps, "play" | "scores">): JSX.Element {
  void play.tick.value;
  const [own, ghost] = scores();
  return <Tally own={[words.you, own]} other={[words.ghost, ghost]} />;
}

function RaceScreen({ Stage, play, link, finish, scores }: RaceProps): JSX.Element {
  const ending = (): Ending => {
    const [score] = scores();
    const verdict = verdictOf({ score, status: play.game.status, tick: play.game.tick }, finish);
    const result = (
      <div class="race-result">
        <Tally own={[words.you, score]} other={[words.ghost, finish.score]} />
        {score === finish.score && verdict !== "tied" && <p class="hint">{words.sooner}</p>}
      </div>
    );
    return { title: words.verdicts[verdict], result };
  };
  return (
    <Stage
      play={play}
      title={words.race}
      brief={words.raceBrief(finish.score)}
      back={{ label: text.menu.back, link }}
      scores={<RaceTally play={play} scores={scores} />}
      ending={ending}
    />
  );
}

export function openRace(visit: Visit, { replay, playback, screens }: LoadedReplay, link: Link): Screen {
  const ghost = playback.game;
  playback.seek(playback.ticks);
  const finish = { score: playback.finalScore, status: ghost.status, tick: playback.ticks };
  playback.seek(0);
  const game = playback.fork();
  const [own, ghosts] = [new HighScore(replay), new HighScore(replay)];
  const step = (): void => {
    if (ghost.tick < playback.ticks) playback.step();
    own.note(game);
    ghosts.note(ghost);
  };
  const play = screens.takeOver(visit, game, { game: ghost, step });
  const scores: RaceProps["scores"] = () => [own.of(game), ghosts.of(ghost)];
  return { play, view: <RaceScreen Stage={screens.Stage} play={play} link={link} finish={finish} scores={scores} /> };
}
