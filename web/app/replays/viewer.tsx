// Shows a replay, with the controls of a video.

import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Playback } from "../../engine/replay/playback.ts";
import type { Replay } from "../../engine/replay/read.ts";
import { clamp } from "../../paint/motion.ts";
import { actionOn } from "../../player/input/controls.ts";
import { ReplayDriver } from "../../player/replay.ts";
import { bindings } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import { followLink, type Link } from "../link.ts";
import { Play } from "../play.ts";
import type { Screen, Visit } from "../route.ts";
import { useActions, useRouter } from "../router.ts";
import { Button } from "../screens/controls.tsx";
import { Numeral } from "../screens/icons.tsx";
import type { GameScreens } from "../screens/local-stage.tsx";
import { Stage } from "../screens/stage.tsx";
import { captionOf, caveatOf } from "./caption.ts";
import { showShare } from "./share.tsx";
import "./replays.css";

const words = text.replays;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and a long snake or a busy sky would strobe. */
const FASTEST_STEADY = 4;
/** Any faster, and the sounds would be one noise. */
const FASTEST_HEARD = 2;
const SKIP_MS = 5000;
const LAST_SECONDS_MS = 5000;
const REPEATING_KEYS = new Set(["ArrowLeft", "ArrowRight", "Comma", "Period"]);

/** A replay that has been checked, with its game's code. */
export interface LoadedReplay {
  readonly replay: Replay;
  readonly playback: Playback;
  readonly screens: GameScreens;
}

type Entry = readonly [name: string, score: number];

/** A score, and a quieter one to measure it by. */
export function Tally({ own, other }: { readonly own: Entry; readonly other?: Entry }): JSX.Element {
  const entry = (kind: string, [name, score]: Entry): JSX.Element => (
    <div class={kind}>
      <dt>{name}</dt>
      <dd>
        <Numeral value={score} />
      </dd>
    </div>
  );
  return (
    <dl class="scores">
      {entry("score", own)}
      {other && entry("best", other)}
    </dl>
  );
}

interface ViewerProps {
  readonly loaded: LoadedReplay;
  readonly play: Play;
  readonly driver: ReplayDriver;
  /** Names the replay, and where to go `back` to. */
  readonly link: Link;
  /** Counts the uses of the controls, which change more than the tick. */
  readonly changes: Signal<number>;
}

function commandsOf({ loaded: { replay, playback, screens }, play, driver, link, changes }: ViewerProps) {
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
  const setPlaying = shown((isPlaying: boolean) => driver.setPlaying(isPlaying));
  return {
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
    practise(): void {
      driver.seekPlayable(screens.isPlayable);
      followLink({ ...link, as: "practice", from: String(play.game.tick) });
    },
    race: () => followLink({ ...link, as: "race" }),
    share(): void {
      setPlaying(false);
      showShare(replay.text);
    },
  };
}

function Controls(props: ViewerProps): JSX.Element {
  const { loaded, play, driver, changes } = props;
  void [play.tick.value, changes.value];
  const { ms, durationMs, isPlaying, speed } = driver;
  const commands = commandsOf(props);
  const caveat = caveatOf(loaded.replay);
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
      <div class="playback-caption hint">
        {caveat && <strong>{caveat}</strong>} {captionOf(loaded.replay)}
      </div>
      <div class="scrub">
        <time>{words.clock(ms)}</time>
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
      <p class="hint for-keys">{words.keysHint}</p>
    </section>
  );
}

function ViewerScreen(props: ViewerProps): JSX.Element {
  const { loaded, play, link } = props;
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
    KeyT: commands.practise,
    KeyG: commands.race,
    KeyC: commands.share,
    Escape: () => router.actions.leave?.(),
  };
  useActions({
    start: commands.toggle,
    pause: () => commands.setPlaying(false),
    restart: () => router.restart(),
    announce: () => ({ state: text.announce.playing }),
    key(code) {
      const run = keys[code] ?? (actionOn(bindings.value.keys, code) === "pause" ? commands.toggle : undefined);
      return run && { run, repeats: REPEATING_KEYS.has(code) };
    },
  });
  return (
    <Stage
      play={play}
      title={words.title}
      label={label()}
      back={link.back === "records" ? { label: text.records.title, link: { page: "records" } } : undefined}
      scores={<Tally own={[text.play.score, play.score.value]} other={[words.final, loaded.playback.finalScore]} />}
      panel={
        <>
          {Status && <Status play={play} />}
          <Controls {...props} />
        </>
      }
    />
  );
}

/** `from` is a tick, or the last seconds. */
export function openViewer(visit: Visit, loaded: LoadedReplay, link: Link, from: number | "end"): Screen {
  const { playback, screens } = loaded;
  const driver = new ReplayDriver(playback);
  if (from === "end") driver.seekTime(playback.durationMs - LAST_SECONDS_MS);
  else driver.seek(from);
  const play = new Play(visit, {
    definition: screens.definition,
    driver,
    phase: "playing",
    look: { ...screens.replayLook(playback.game, driver), dissolve: () => driver.timeScale > FASTEST_STEADY },
    isAudible: () => driver.speed <= FASTEST_HEARD,
  });
  // The music follows the game through a seek, and at speeds at which nothing else is heard.
  play.onFrame(() => driver.isPlaying && visit.mixer.playMusic(play.player.sounds?.music));
  return { play, view: <ViewerScreen loaded={loaded} play={play} driver={driver} link={link} changes={signal(0)} /> };
}
