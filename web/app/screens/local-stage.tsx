// The stage of a game whose clock runs on this page: it can be started, paused and played again.

import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Game } from "../../engine/index.ts";
import type { Player } from "../../engine/replay/players.ts";
import type { PlayableGame } from "../../player/definition.ts";
import { actionOn, type KeyAction } from "../../player/input/controls.ts";
import { RESUME_HOLD_MS } from "../../player/mount.ts";
import type { ReplayDriver } from "../../player/replay.ts";
import { bindings, isGamepadInUse, keyFor } from "../input/bindings.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import type { Play } from "../play.ts";
import type { Visit } from "../route.ts";
import { useActions, useRouter } from "../router.ts";
import { preferences } from "../storage/preferences.ts";
import { Button } from "./controls.tsx";
import { GameOver, gameOverKey, Score, ScoreAndBest } from "./game-over.tsx";
import { Icon, Numeral } from "./icons.tsx";
import { type Spot, usePrompt } from "./sight.ts";
import { type LinkButton, Stage, type StageProps } from "./stage.tsx";

/** A score this high changes too often to make a show of each change. */
const LEAST_BUSY_SCORE = 100;
/** A brief of more characters scrolls, so that it leaves the board its room. */
const LONGEST_WHOLE_BRIEF = 100;

/** `keys` names the keys that are bound now, or a gamepad's buttons if that was used last. */
export interface Hints {
  readonly keys: string;
  readonly touch: string;
}

/** What is being played: the mode's name, and its rule in a line. */
export interface GameRule {
  readonly name: string;
  readonly line: string;
  /** Further rules, which each need a line. */
  readonly more?: readonly GameRule[];
}

/** What the card at the end shows in place of the usual. */
export interface Ending {
  readonly title?: string;
  /** In place of the score. */
  readonly result?: ComponentChildren;
  /** In place of playing again: another game of the same route. */
  readonly next?: LinkButton;
}

/** The functions are asked only when their answer shows. */
interface LocalStageProps extends Omit<StageProps, "tools" | "onLeave"> {
  /** The best score before this game. Without one, the bar shows no score. */
  readonly best?: number;
  readonly hints: Hints;
  /** Shown before the start and in a pause. */
  readonly rule?: GameRule;
  /** A sentence to read before the start. */
  readonly brief?: string;
  /** Choices to offer before the start. */
  readonly lobby?: ComponentChildren;
  /** Where a prompt goes if it hides nothing there. The default is the bottom. */
  promptAt?(): "top" | "bottom";
  /** What no prompt may hide. */
  inSight?(): readonly Spot[];
  /** Why the game ended, as a sentence. */
  outcome(): string;
  ending?(): Ending | undefined;
  /** Who played, for the replay. */
  readonly players?: readonly Player[];
  /** What a restart opens, if not the same link. */
  readonly restartLink?: Link;
  /** How the game stands apart from its score. A screen reader hears it whenever it changes. */
  news?(): string;
  /** The screen's own keys while it plays. */
  keyInPlay?(code: string): KeyAction | undefined;
}

/** A game's own stage fills in the rest. */
export type GameStageProps<G extends Game = Game> = Partial<LocalStageProps> & {
  readonly play: Play<G>;
  readonly title: string;
};

/** What the screens that suit any game, such as the daily game and the replays, need of each. */
export interface GameScreens<G extends Game = Game> {
  readonly definition: PlayableGame<G>;
  readonly Stage: ComponentType<GameStageProps<G>>;
  /** Under the board in a replay. */
  readonly Status?: ComponentType<{ readonly play: Play<G> }>;
  label(): string;
  /** The painter's configuration for a replay. */
  replayLook(game: G, driver: ReplayDriver): object;
  /** Whether a person could take over that seat at this tick. */
  isPlayable(game: G, seat: number): boolean;
  /** Mounts a new game for one person, or the one that the visit resumes. */
  start(visit: Visit, options: object): Play<G>;
  /** Mounts a game that began in a replay. In a race, `ghost` is stepped after each of its ticks. `look` is more for the painter. */
  takeOver(visit: Visit, game: G, ghost?: { readonly game: G; step(): void }, look?: object, seat?: number): Play<G>;
}

function Scores({ play, best }: { readonly play: Play; readonly best: number }): JSX.Element {
  const [score, points] = [play.score.value, play.points.value];
  return (
    <dl class="scores">
      <div class="score">
        <dt>{text.play.score}</dt>
        <dd key={score} class={score > 0 && score < LEAST_BUSY_SCORE ? "bump" : undefined}>
          <Numeral value={score} />
        </dd>
      </div>
      <div class={points > best ? "best beaten" : "best"}>
        <dt>
          <Icon name="crown" />
          {text.play.best}
        </dt>
        <dd>
          <Numeral value={Math.max(points, best)} />
        </dd>
      </div>
    </dl>
  );
}

export function RuleLine({ name, line, more }: GameRule): JSX.Element {
  return (
    <p class="game-rule">
      <b>{name}</b> <span>{line}</span>
      {more?.map((rule) => (
        <small key={rule.name}>
          <b>{rule.name}</b> {rule.line}
        </small>
      ))}
    </p>
  );
}

function Brief({ words }: { readonly words: string }): JSX.Element {
  if (words.length <= LONGEST_WHOLE_BRIEF) return <p class="brief">{words}</p>;
  // A finger that scrolls it does not swipe, and keys can scroll it once it has the focus.
  const scrolling = { tabIndex: 0, onPointerDown: (event: Event) => event.stopPropagation() };
  return (
    <p class="brief long" {...scrolling}>
      {words}
    </p>
  );
}

function Ready({ play, hints, rule, brief, lobby, promptAt, inSight }: LocalStageProps): JSX.Element {
  const { player } = play;
  const card = usePrompt(play, inSight);
  const byPad = preferences.value.screenPad && !player.controls.held;
  return (
    <div class={`overlay ready ${promptAt?.() ?? "bottom"}`}>
      <button type="button" class="tap-anywhere" tabIndex={-1} aria-hidden="true" onClick={() => player.play()} />
      <div ref={card} class="prompt">
        {rule && <RuleLine {...rule} />}
        {brief && <Brief words={brief} />}
        <button type="button" class="start-button" tabIndex={-1} onClick={() => player.play()}>
          <strong class="for-keys">
            {isGamepadInUse.value ? text.controls.gamepad.toStart : text.play.pressToStart}
          </strong>
          <strong class="for-touch">{byPad ? text.controls.padToStart : text.play.swipeToStart}</strong>
          <span class="hint for-keys">{hints.keys}</span>
          <span class="hint for-touch">{hints.touch}</span>
        </button>
        {lobby && <div class="lobby">{lobby}</div>}
      </div>
    </div>
  );
}

function Waiting({ message, ...props }: LocalStageProps & { readonly message: string }): JSX.Element {
  return (
    <div class={`overlay waiting ${props.promptAt?.() ?? "bottom"}`} role="status">
      <div ref={usePrompt(props.play, props.inSight)} class="prompt">
        <strong>{message}</strong>
        <span class="wait-bar" style={{ animationDuration: `${RESUME_HOLD_MS}ms` }} />
      </div>
    </div>
  );
}

function Paused({ play, rule, best, restart }: LocalStageProps & { restart(): void }): JSX.Element {
  // Space resumes here, whatever it is bound to.
  const restartKey = actionOn(bindings.value.keys, "Space") === "restart" ? undefined : keyFor("restart");
  return (
    <div class="overlay dimmed">
      <section class="card" aria-labelledby="card-title">
        <h2 id="card-title">{text.play.paused}</h2>
        {rule && <RuleLine {...rule} />}
        {best !== undefined && <Score value={play.score.value} />}
        <div class="card-buttons">
          <Button
            kind="primary"
            label={text.menu.resume}
            shortcut={keyFor("pause")}
            onPress={() => play.player.play()}
          />
          <Button label={text.menu.restart} shortcut={restartKey} onPress={restart} />
        </div>
      </section>
    </div>
  );
}

function Overlay(props: LocalStageProps & { restart(): void }): JSX.Element | null {
  const { play, players, best, back, outcome, ending } = props;
  const phase = play.phase.value;
  if (phase === "ready") return <Ready {...props} />;
  if (phase === "paused") return <Paused {...props} />;
  if (play.isWaiting.value) return <Waiting {...props} message={phase === "over" ? outcome() : text.play.getReady} />;
  if (phase === "playing") return null;
  const { title, result, next } = ending?.() ?? {};
  return (
    <GameOver play={play} players={players} title={title} outcome={outcome()} next={next?.label} back={back?.label}>
      {result ?? <ScoreAndBest score={play.points.value} best={best} />}
    </GameOver>
  );
}

export function LocalStage(props: LocalStageProps): JSX.Element {
  const { play, players, title, scores, lobby, hasPad, children, outcome, ending, restartLink, news, keyInPlay } =
    props;
  const { player } = play;
  const router = useRouter();
  // Another tab may set a new best during this game.
  const best = router.game?.screen.autosave?.bestToBeat ?? props.best;
  const restart = (): void => router.restart(restartLink);
  useActions({
    restart,
    confirm: () => (player.phase === "over" ? router.restart(ending?.()?.next?.link ?? restartLink) : player.play()),
    // A game that was about to start itself again waits at its start.
    pause: () => (play.isAboutToRestart ? restart() : player.pause()),
    key: (code) => (player.phase === "playing" ? keyInPlay?.(code) : gameOverKey(router, play, code, players)),
    announce() {
      if (player.phase === "ready") return { state: text.announce.ready(title) };
      if (player.phase === "paused") return { state: text.announce.paused };
      // The card at the end is an alert, and speaks for itself.
      if (player.phase === "over") return { state: play.isAboutToRestart ? outcome() : "" };
      return { state: text.announce.playing, news: news?.(), score: player.people > 0 ? play.score.peek() : 0 };
    },
  });

  const phase = play.phase.value;
  const tools = {
    ready: <Button kind="tool" icon="play" label={text.menu.start} onPress={() => player.play()} />,
    playing: <Button kind="tool" icon="pause" label={text.menu.pause} onPress={() => player.pause()} />,
    paused: <Button kind="tool" icon="play" label={text.menu.resume} onPress={() => player.play()} />,
    over: <Button kind="tool" icon="restart" label={text.menu.restart} onPress={restart} />,
  };
  // The choices before a flight need the pad's room.
  const hasRoomForPad = !(phase === "ready" && lobby && player.controls.held);
  return (
    <Stage
      {...props}
      scores={scores ?? (best !== undefined && <Scores play={play} best={best} />)}
      tools={tools[phase]}
      hasPad={hasPad ?? hasRoomForPad}
    >
      {children}
      <Overlay {...props} best={best} restart={restart} />
    </Stage>
  );
}
