import type { JSX } from "preact";
import type { Direction, SnakeGame } from "../../engine/index.ts";
import { themeFor } from "../../paint/snake/themes.ts";
import type { Surface } from "../../paint/surface.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { SHELL_SOUNDS } from "../../player/audio/sounds.ts";
import { SNAKE_TUNE } from "../../player/snake/sounds.ts";
import type { Ending, Remote, Session } from "../cabinet.ts";
import { text } from "../language/index.ts";
import type { StageProps } from "../screens/stage.tsx";
import { Signal } from "../signal.ts";
import { chosenThemeOf } from "../snake/settings.ts";
import { needs } from "../storage/preferences.ts";
import { nameOf } from "./names.ts";
import { Preview } from "./preview.ts";
import { Scene } from "./scene.ts";
import { Gauges, RoomTitle } from "./screens/gauges.tsx";
import { RoomOverlay } from "./screens/overlay.tsx";
import { endingOf, outcomeOf, Result } from "./screens/result.tsx";
import { Stay } from "./stay.ts";

const NAMED_TICKS = 8;
const LONGEST_TAG = 10;
/** A tab that gets no frames still has to see its round end. */
const SETTLE_AFTER_MS = 600;

/** Eight whole names would hide the board on a phone. */
function tagOf(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_TAG ? `${letters.slice(0, LONGEST_TAG - 1).join("")}…` : name;
}

/** A room on screen: its lobby, and one round after another. */
export class OnlineSession implements Session, Remote {
  readonly tune = SNAKE_TUNE;
  readonly hints = { keys: "", touch: "" };
  readonly recordKey = undefined;
  readonly remote: Remote = this;
  readonly changed: Signal;
  readonly #stay: Stay;
  readonly #mixer: Mixer;
  readonly #preview = new Preview();
  readonly #ticked = new Signal();
  #scene: Scene | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(room: string, mixer: Mixer) {
    this.#mixer = mixer;
    this.#stay = new Stay(room);
    this.changed = this.#stay.changed;
    this.changed.listen(() => this.#settleSoon());
  }

  get title(): string {
    return text.online.room(this.#stay.room);
  }

  get label(): string {
    return text.snake.board;
  }

  get game(): SnakeGame {
    return this.#stay.round?.prediction.game ?? this.#preview.of(this.#stay.guest);
  }

  get screen(): Remote["screen"] {
    const { round } = this.#stay;
    if (!round) return "ready";
    return round.prediction.isSettled && round.standing ? "over" : "playing";
  }

  get needsPlayer(): boolean {
    return this.screen === "playing" && this.#stay.round?.own !== undefined;
  }

  get backdrop(): string {
    return themeFor(chosenThemeOf("standard"), needs.highContrast).backdrop;
  }

  get outcome(): string {
    return outcomeOf(this.#stay);
  }

  /** The game's own score is the first snake's, which may be another's. */
  get news(): string {
    const own = this.#stay.round?.own;
    if (own === undefined) return "";
    const { cause, score } = this.game.snakes[own];
    if (cause) return text.snake.causes[cause];
    return score > 0 ? text.announce.score(score) : "";
  }

  get ending(): Ending {
    return { ...endingOf(this.#stay), Result: this.#Result };
  }

  readonly #Result = (): JSX.Element => <Result stay={this.#stay} />;
  readonly Overlay = (props: StageProps): JSX.Element => <RoomOverlay {...props} stay={this.#stay} />;
  readonly Scores = (): JSX.Element => <RoomTitle stay={this.#stay} />;
  readonly Panel = (): JSX.Element => <Gauges stay={this.#stay} ticked={this.#ticked} />;

  get #shown(): Scene {
    const { game } = this;
    if (this.#scene?.game === game) return this.#scene;
    this.#scene?.board.dispose();
    this.#scene = new Scene(game, this.#stay.round?.own, this.#mixer);
    return this.#scene;
  }

  confirm(): void {
    if (this.screen === "playing") return;
    this.#mixer.play(SHELL_SOUNDS.select);
    this.#stay.setReady(true);
    this.#stay.showLobby();
  }

  quit(): void {
    this.#stay.giveUpSeat();
  }

  start(): void {
    this.#shown.sounds.started();
  }

  steer(direction: Direction): void {
    if (this.#stay.guest.turn(direction)) this.#shown.sounds.turned();
  }

  advance(): void {
    const { guest } = this.#stay;
    const { game } = this;
    const [tick, count, screen] = [game.tick, this.#count, this.screen];
    guest.advance(this.#shown);
    if (tick === 0 && game.tick === 1) this.start();
    if (this.#count !== count && this.#count > 0) this.#mixer.play(SHELL_SOUNDS.select);
    if (game.tick !== tick) this.#ticked.raise();
    if (this.#count !== count || this.screen !== screen) this.changed.raise();
  }

  get #count(): number {
    return Math.ceil((this.#stay.guest.countdownMs ?? 0) / 1000);
  }

  #settleSoon(): void {
    const prediction = this.#stay.round?.prediction;
    clearTimeout(this.#settling);
    if (!prediction || prediction.isSettled || prediction.confirmed.status === "running") return;
    this.#settling = setTimeout(() => {
      prediction.advance(Number.POSITIVE_INFINITY, this.#shown);
      this.#ticked.raise();
      this.changed.raise();
    }, SETTLE_AFTER_MS);
  }

  paint(surface: Surface, ms: number): void {
    const { round, guest } = this.#stay;
    const scene = this.#shown;
    const { board, game } = scene;
    // Once the round is over, the clock is read no more, and the last move still has to be finished.
    if (this.screen === "over") guest.time += ms;
    scene.turning = game.snakes.map(
      (_, snake) => round?.prediction.turning(snake) ?? (snake === round?.own ? guest.opening : undefined),
    );
    scene.names = round?.entrants.map((entrant, snake) => {
      if (snake === round.own) return game.tick <= 2 * NAMED_TICKS ? text.rivals.you : undefined;
      return game.tick <= NAMED_TICKS ? tagOf(nameOf(entrant)) : undefined;
    });
    board.render(surface, round?.prediction.progress(guest.time) ?? 1, ms);
  }

  dispose(): void {
    clearTimeout(this.#settling);
    this.#scene?.board.dispose();
    this.#stay.dispose();
    this.#preview.dispose();
  }
}
