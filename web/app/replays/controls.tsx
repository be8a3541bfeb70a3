// The viewer's commands, and the panel that offers them like the controls of a video.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SnakeGame } from "../../engine/index.ts";
import type { Playback } from "../../engine/replay/playback.ts";
import type { Replay } from "../../engine/replay/read.ts";
import type { ServedGame } from "../../engine/served-match.ts";
import { BATTLESNAKE } from "../../engine/snake/presets.ts";
import { clamp } from "../../paint/motion.ts";
import type { ReplayDriver } from "../../player/replay.ts";
import { text } from "../language/index.ts";
import { followLink, type Link } from "../link.ts";
import { faultAt, MatchControls, matchCommands } from "../match/controls.tsx";
import type { Play } from "../play.ts";
import { Button } from "../screens/controls.tsx";
import type { GameScreens } from "../screens/local-stage.tsx";
import { type Address, linkAt } from "./address.ts";
import { captionOf, caveatOf } from "./caption.ts";
import type { Round } from "./round.ts";
import { showShare } from "./share.tsx";

const words = text.replays;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** A replay that has been checked, with its game's code. */
export interface LoadedReplay {
  readonly replay: Replay;
  readonly playback: Playback;
  readonly screens: GameScreens;
}

export interface ViewerProps {
  readonly loaded: LoadedReplay;
  readonly play: Play;
  readonly driver: ReplayDriver;
  /** Names the replay, and where to go `back` to. */
  readonly link: Link;
  /** Set if there are several snakes. */
  readonly round: Round | undefined;
  /** Set for a game of a match. */
  readonly match: ServedGame | undefined;
  readonly address: Address;
  /** Counts the uses of the controls, which change more than the tick. */
  readonly changes: Signal<number>;
}

export function commandsOf({ loaded, play, driver, link, round, match, address, changes }: ViewerProps) {
  const { replay, playback, screens } = loaded;
  const shown =
    <Values extends unknown[]>(change: (...values: Values) => void) =>
    (...values: Values): void => {
      change(...values);
      play.refresh();
      changes.value++;
    };
  const setSpeed = shown((speed: number) => {
    driver.speed = speed;
  });
  const setPlaying = shown((isPlaying: boolean) => {
    driver.setPlaying(isPlaying);
    address.write();
  });
  const jump = shown((tick: number, snake: number, isPlaying: boolean) => {
    driver.seek(tick);
    if (round) round.followed.value = snake;
    setPlaying(isPlaying);
  });
  return {
    /** Asked when it is used, since it depends on the tick. */
    inMatch: () =>
      match && matchCommands(match, { link, tick: play.game.tick, snake: round?.followed.value ?? 0, jump }),
    setSpeed,
    setPlaying,
    toggle: () => setPlaying(!driver.isPlaying),
    shiftSpeed: (by: number) => setSpeed(SPEEDS[clamp(SPEEDS.indexOf(driver.speed) + by, 0, SPEEDS.length - 1)]),
    seekTime: shown((ms: number) => driver.seekTime(ms)),
    skip: shown((ms: number) => driver.skip(ms)),
    toStart: shown(() => driver.seek(0)),
    toEnd: shown(() => driver.seek(playback.ticks)),
    stepBack: shown(() => driver.stepBack()),
    stepOn: shown(() => {
      driver.stepOn();
      play.player.runFrameNow();
    }),
    follow(snake: number): void {
      if (round) round.followed.value = snake % round.snakes;
      address.write();
    },
    practise(): void {
      address.write();
      const snake = round?.followed.value ?? 0;
      driver.seekPlayable((game) => screens.isPlayable(game, snake));
      followLink({ ...linkAt(link, { tick: play.game.tick, snake }), as: "practice" });
    },
    race(): void {
      address.write();
      followLink({ ...link, as: "race" });
    },
    share(): void {
      setPlaying(false);
      // Whoever shares a replay that has run out means the whole of it.
      const tick = play.game.tick % playback.ticks || undefined;
      showShare(replay.text, replay.players, { tick, snake: round?.followed.value });
    },
  };
}

/** How the followed snake died, once it has. */
function deathOf({ play: { game }, round }: ViewerProps): string | undefined {
  const snake = round?.followed.value ?? 0;
  const cause = game.kind === "snake" ? (game as SnakeGame).snakes[snake].cause : undefined;
  return cause && (round ? words.fateOf(round.nameOf(snake), words.fates[cause]) : words.fates[cause]);
}

export function Controls(props: ViewerProps): JSX.Element {
  const { loaded, play, driver, round, match, changes } = props;
  void [play.tick.value, changes.value];
  const { ms, durationMs, isPlaying, speed } = driver;
  const commands = commandsOf(props);
  // It takes too long to work out in every tick, and only a change of language changes it.
  const caption = useMemo(() => captionOf(loaded.replay), [loaded, words.stepBack]);
  const fault = match && faultAt(match, play.game.tick, round?.followed.value ?? 0);
  const news = fault ?? deathOf(props) ?? caveatOf(loaded.replay);
  const { game, options } = loaded.replay;
  const nameTick = game === "snake" && options.preset === BATTLESNAKE ? text.snake.battlesnake.turn : words.tick;
  // The game holds still under the finger, and goes on when it lifts.
  const wasPlaying = useRef(false);
  const grab = (): void => {
    wasPlaying.current = driver.isPlaying;
    commands.setPlaying(false);
  };
  const release = (): void => {
    if (wasPlaying.current && driver.ms < durationMs) commands.setPlaying(true);
    wasPlaying.current = false;
  };
  const chooseSpeed = (select: HTMLSelectElement): void => {
    commands.setSpeed(Number(select.value));
    // Or else it would take the next Space for itself.
    select.blur();
  };
  return (
    <section class="playback" aria-label={words.title}>
      <div class="playback-caption hint" title={fault}>
        {match && `${text.match.game(match.number)} · `}
        {news && <strong>{news}</strong>} {!fault && caption}
      </div>
      <div class="scrub">
        <div class="scrub-place">
          <time>{words.clock(ms)}</time>
          <span class="hint" data-widest={nameTick(loaded.playback.ticks)}>
            {nameTick(play.game.tick)}
          </span>
        </div>
        <input
          type="range"
          min={0}
          max={Math.ceil(durationMs)}
          value={Math.ceil(ms)}
          aria-label={words.time}
          aria-valuetext={words.timeOf(ms, durationMs)}
          onInput={({ currentTarget }) => commands.seekTime(currentTarget.valueAsNumber)}
          onPointerDown={grab}
          onPointerUp={release}
          onPointerCancel={release}
        />
        <time class="hint">{words.clock(durationMs)}</time>
      </div>
      <div class="playback-keys">
        <Button icon="previous" label={words.stepBack} onPress={commands.stepBack} />
        <Button
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? text.menu.pause : words.play}
          onPress={commands.toggle}
        />
        <Button icon="next" label={words.stepOn} onPress={commands.stepOn} />
        <select aria-label={words.speed} value={speed} onChange={({ currentTarget }) => chooseSpeed(currentTarget)}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {words.times(each)}
            </option>
          ))}
        </select>
      </div>
      <div class="playback-actions">
        <Button kind="quiet" icon="gamepad" label={words.playOn} shortcut="T" onPress={commands.practise} />
        <Button kind="quiet" icon="ghost" label={words.race} shortcut="G" onPress={commands.race} />
        <Button kind="quiet" icon="share" label={words.share.title} shortcut="C" onPress={commands.share} />
      </div>
      {match && <MatchControls {...commands.inMatch()} />}
      <p class="hint for-keys">{round ? `${words.keysHint} · ${words.followHint("F")}` : words.keysHint}</p>
    </section>
  );
}
