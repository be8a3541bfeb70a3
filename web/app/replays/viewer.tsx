// The screen that shows a replay.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SnakeGame } from "../../engine/index.ts";
import type { ServedGame } from "../../engine/served-match.ts";
import { SnakePainter, type SnakePainterConfig } from "../../paint/snake/painter.ts";
import { nameTags } from "../../paint/snake/tags.ts";
import { actionOn } from "../../player/input/controls.ts";
import { ReplayDriver } from "../../player/replay.ts";
import { SnakeSounds } from "../../player/snake/sounds.ts";
import { bindings } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import { listLink } from "../match/served.ts";
import { Play } from "../play.ts";
import type { Screen, Visit } from "../route.ts";
import { useActions, useRouter } from "../router.ts";
import { type LinkButton, Stage } from "../screens/stage.tsx";
import { Address } from "./address.ts";
import { resetsIn } from "./caption.ts";
import { Controls, commandsOf, type LoadedReplay, type ViewerProps } from "./controls.tsx";
import { NAMED_TICKS, Round } from "./round.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Tally } from "./tally.tsx";
import "./replays.css";

const words = text.replays;
/** Any faster, and a long snake or a busy sky would strobe. */
const FASTEST_STEADY = 4;
/** Any faster, and the sounds would be one noise. */
const FASTEST_HEARD = 2;
const SKIP_MS = 5000;
const LAST_SECONDS_MS = 5000;
const REPEATING_KEYS = new Set(["ArrowLeft", "ArrowRight", "Comma", "Period"]);

/** The score now and in the end. Among several snakes they are the followed one's. */
function Scores({ loaded: { replay, playback }, play, round }: ViewerProps): JSX.Element {
  void play.tick.value;
  const snake = round?.followed.value ?? 0;
  const own = round
    ? ([round.nameOf(snake), (play.game as SnakeGame).snakes[snake].score] as const)
    : ([replay.players.at(0)?.name || text.play.score, play.score.value] as const);
  if (round && snake > 0) return <Tally own={own} other={[words.final, round.result.scores[snake]]} />;
  return <Tally own={own} other={[resetsIn(replay).length > 0 ? words.highest : words.final, playback.finalScore]} />;
}

function backOf({ link, match }: ViewerProps): LinkButton | undefined {
  if (match) return { label: text.match.title, link: listLink(link) };
  return link.back === "records" ? { label: text.records.title, link: { page: "records" } } : undefined;
}

function ViewerScreen(props: ViewerProps): JSX.Element {
  const { loaded, play, round, match } = props;
  const router = useRouter();
  const { Status, label } = loaded.screens;
  const commands = commandsOf(props);
  const keys: Partial<Record<string, () => void>> = {
    Space: commands.toggle,
    KeyP: commands.toggle,
    ArrowLeft: () => commands.skip(-SKIP_MS),
    ArrowRight: () => commands.skip(SKIP_MS),
    ArrowUp: () => commands.shiftSpeed(1),
    ArrowDown: () => commands.shiftSpeed(-1),
    Comma: commands.stepBack,
    Period: commands.stepOn,
    Home: commands.toStart,
    End: commands.toEnd,
    KeyF: round && (() => commands.follow(round.followed.value + 1)),
    KeyT: commands.practise,
    KeyG: commands.race,
    KeyC: commands.share,
    ...(match && {
      KeyB: () => commands.inMatch()?.previous?.(),
      KeyN: () => commands.inMatch()?.next?.(),
      KeyL: () => commands.inMatch()?.lastMoments?.(),
      KeyX: () => commands.inMatch()?.nextFault?.(),
    }),
    Escape: () => router.actions.leave?.(),
  };
  useActions({
    start: commands.toggle,
    pause: () => commands.setPlaying(false),
    restart(): void {
      commands.toStart();
      commands.setPlaying(true);
    },
    announce: () => ({
      state: text.announce.playing,
      news: round && words.following(round.nameOf(round.followed.value)),
    }),
    key(code) {
      const run = keys[code] ?? (actionOn(bindings.value.keys, code) === "pause" ? commands.toggle : undefined);
      return run && { run, repeats: REPEATING_KEYS.has(code) };
    },
  });
  return (
    <Stage
      play={play}
      title={match ? text.match.game(match.number) : words.title}
      label={label()}
      back={backOf(props)}
      scores={<Scores {...props} />}
      panel={
        <>
          {round ? (
            <Scoreboard play={play as Play<SnakeGame>} round={round} onFollow={commands.follow} />
          ) : (
            Status && <Status play={play} />
          )}
          <Controls {...props} />
        </>
      }
    />
  );
}

/** The followed snake always wears its tag, and the others at the start and in a pause. */
function lookOf(round: Round, driver: ReplayDriver): Partial<SnakePainterConfig> {
  const isNamed = (snake: number): boolean =>
    snake === round.followed.value || !driver.isPlaying || driver.game.tick <= NAMED_TICKS;
  return { colours: round.colours, tags: nameTags((snake) => (isNamed(snake) ? round.nameOf(snake) : undefined)) };
}

interface Opening {
  /** A tick, or the last seconds. */
  readonly at: number | "end";
  readonly isPaused: boolean;
  readonly snake: number;
  readonly match?: ServedGame;
}

export function openViewer(visit: Visit, loaded: LoadedReplay, link: Link, opening: Opening): Screen {
  const { at, isPaused, snake, match } = opening;
  const { replay, playback, screens } = loaded;
  const driver = new ReplayDriver(playback);
  if (at === "end") driver.seekTime(playback.durationMs - LAST_SECONDS_MS);
  else driver.seek(at);
  if (isPaused) driver.setPlaying(false);
  const round = playback.roundResult && new Round(replay, playback.roundResult, snake);
  const play = new Play(visit, {
    definition: screens.definition,
    driver,
    phase: "playing",
    look: {
      ...screens.replayLook(playback.game, driver),
      ...(round && lookOf(round, driver)),
      strobes: () => driver.timeScale > FASTEST_STEADY,
    },
    isAudible: () => driver.speed <= FASTEST_HEARD,
  });
  const { painter, sounds } = play.player;
  if (painter instanceof SnakePainter) round?.followed.subscribe((followed) => painter.follow(followed));
  if (sounds instanceof SnakeSounds) round?.followed.subscribe((followed) => sounds.follow(followed));
  const address = new Address(link, () => ({ tick: play.game.tick, snake: round?.followed.value ?? 0 }));
  play.onFrame((ms) => address.afterFrame(ms, driver.isPlaying));
  // The music follows the game through a seek, and at speeds at which nothing else is heard.
  play.onFrame(() => driver.isPlaying && visit.mixer.playMusic(play.player.sounds?.music));
  return {
    play,
    view: <ViewerScreen {...{ loaded, play, driver, link, round, match, address }} changes={signal(0)} />,
  };
}
