// Live games that begin in a replay: practice from any tick, and a race from the first. Neither sets a record.

import type { JSX } from "preact";
import type { Game, SnakeGame } from "../../engine/index.ts";
import type { Position } from "../../engine/replay/link.ts";
import { HighScore } from "../../engine/replay/play.ts";
import type { SnakePainterConfig } from "../../paint/snake/painter.ts";
import { nameTags } from "../../paint/snake/tags.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import type { Play } from "../play.ts";
import type { Screen, Visit } from "../route.ts";
import { Score } from "../screens/game-over.tsx";
import type { Ending } from "../screens/local-stage.tsx";
import { roundOutcome, roundTitle } from "../snake/standings.tsx";
import { linkAt } from "./address.ts";
import { resetsIn } from "./caption.ts";
import type { LoadedReplay } from "./controls.tsx";
import { NAMED_TICKS, Round } from "./round.ts";
import { Tally } from "./tally.tsx";

const words = text.replays;

interface TakeoverProps {
  readonly loaded: LoadedReplay;
  readonly play: Play;
  /** Leads back to the viewer. */
  readonly link: Link;
}

function roundOf({ replay, playback }: LoadedReplay): Round | undefined {
  return playback.roundResult && new Round(replay, playback.roundResult, 0);
}

/** Among several snakes, each keeps its colour, and the player's wears a tag at first. */
function lookOf(loaded: LoadedReplay, game: Game, own = 0): Partial<SnakePainterConfig> | undefined {
  const [round, lastNamed] = [roundOf(loaded), game.tick + NAMED_TICKS];
  const nameTag = (snake: number): string | undefined =>
    snake === own && game.tick <= lastNamed ? words.you : undefined;
  return round && { colours: round.colours, tags: nameTags(nameTag) };
}

function briefOf(loaded: LoadedReplay, lead: string, own = 0): string {
  const round = roundOf(loaded);
  return round ? text.sentences([lead, words.youSteer(round.nameOf(own))]) : lead;
}

/** The stage's own words for an end are about a snake that plays alone. */
function outcomeIn({ playback }: LoadedReplay, play: Play): { outcome(): string } | undefined {
  return playback.roundResult && { outcome: () => roundOutcome(play.game as SnakeGame, play.seat) };
}

type Start = Pick<Game, "score" | "tick">;

function PracticeScreen({ loaded, play, link, start }: TakeoverProps & { readonly start: Start }): JSX.Element {
  const { replay, screens } = loaded;
  const ending = (): Ending => {
    const { game } = play;
    const round = roundOf(loaded);
    const result = (
      <>
        <Score value={play.score.value} />
        <p class="hint">{text.sentences([words.tookOver(start.tick, start.score), ...resetsIn(replay)])}</p>
      </>
    );
    return { title: round && roundTitle(game as SnakeGame, play.seat, false, round.nameOf), result };
  };
  return (
    <screens.Stage
      play={play}
      title={words.practice}
      brief={briefOf(loaded, words.practiceBrief, play.seat)}
      back={{ label: text.menu.back, link }}
      scores={<Tally own={[words.practice, play.score.value]} />}
      {...outcomeIn(loaded, play)}
      ending={ending}
    />
  );
}

export function openPractice(visit: Visit, loaded: LoadedReplay, link: Link, at: Position): Screen {
  const { playback, screens } = loaded;
  playback.seek(at.tick);
  const game = playback.fork();
  const play = screens.takeOver(visit, game, undefined, lookOf(loaded, game, at.snake), at.snake);
  const start = { tick: at.tick, score: play.score.peek() };
  return { play, view: <PracticeScreen loaded={loaded} play={play} link={linkAt(link, at)} start={start} /> };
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

function RaceScreen({ loaded, play, link, finish, scores }: RaceProps): JSX.Element {
  const { replay, screens } = loaded;
  const ending = (): Ending => {
    const [score] = scores();
    const verdict = verdictOf({ score, status: play.game.status, tick: play.game.tick }, finish);
    const resets = resetsIn(replay);
    const counted = resets.length > 0 ? text.sentences([...resets, words.highestCounts]) : words.finalCounts;
    const result = (
      <div class="race-result">
        <Tally own={[words.you, score]} other={[words.ghost, finish.score]} />
        <p class="hint">{score === finish.score && verdict !== "tied" ? words.sooner : counted}</p>
      </div>
    );
    return { title: words.verdicts[verdict], result };
  };
  return (
    <screens.Stage
      play={play}
      title={words.race}
      brief={briefOf(loaded, words.raceBrief(finish.score))}
      back={{ label: text.menu.back, link }}
      scores={<RaceTally play={play} scores={scores} />}
      {...outcomeIn(loaded, play)}
      ending={ending}
    />
  );
}

export function openRace(visit: Visit, loaded: LoadedReplay, link: Link): Screen {
  const { replay, playback, screens } = loaded;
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
  const play = screens.takeOver(visit, game, { game: ghost, step }, lookOf(loaded, game));
  const scores: RaceProps["scores"] = () => [own.of(game), ghosts.of(ghost)];
  return { play, view: <RaceScreen loaded={loaded} play={play} link={link} finish={finish} scores={scores} /> };
}
