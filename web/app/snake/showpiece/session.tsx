import type { JSX } from "preact";
import type { SnakeGame } from "../../../engine/index.ts";
import { clamp, lerp, smooth } from "../../../paint/motion.ts";
import { SnakeRenderer } from "../../../paint/snake/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import { Dissolve } from "../../../paint/surface.ts";
import { SNAKE_TUNE } from "../../../player/snake/sounds.ts";
import type { Heading, Session } from "../../cabinet.ts";
import { keyFor, lastUsed } from "../../input/prompts.ts";
import { text } from "../../language/index.ts";
import { Signal } from "../../signal.ts";
import { needs } from "../../storage/preferences.ts";
import { chosenThemeOf } from "../settings.ts";
import { Framing } from "./framing.ts";
import { Panel } from "./panel.tsx";
import type { Race } from "./race.ts";
import { BY_HAND, FLAT_OUT, ticksASecondAt } from "./speeds.ts";

/** The share of a frame that ticks may take; the rest is for painting and input. */
const TICKING_MS = 8;
const TICKS_PER_CHECK = 1 << 15;
// Up to these many ticks a second the body glides, and the camera follows.
const FASTEST_GLIDE = 60;
const FASTEST_FOLLOWED = 3000;
/** Any faster, and the coils would strobe as they pass. */
const FASTEST_STEADY = 2;
const HAND_GLIDE_MS = 140;
const READOUT_MS = 400;
/** Before food becomes hard to place, the snake starts again from its coil. */
const FULLEST = 0.85;
/** Until someone takes the controls, the show opens on the head and then pulls away as it speeds up. */
const OPENING = { holdMs: 1500, pullMs: 7000, firstSpeed: 2, lastSpeed: 20, firstCell: 44, lastCell: 0.05 };

export class ShowpieceSession implements Session {
  readonly game: SnakeGame;
  readonly tune = SNAKE_TUNE;
  readonly recordKey = undefined;
  readonly playsItself = true;
  readonly outcome = "";
  readonly changed = new Signal();
  /** A position of the speed control. */
  speed = OPENING.firstSpeed;
  ticksASecond = 0;
  readonly #race: Race;
  readonly #board: SnakeRenderer;
  readonly #framing: Framing;
  readonly #dissolve = new Dissolve();
  /** About the size of a cell at which the whole board shows. */
  #fitting = 0;
  #openingMs: number | undefined = 0;
  /** Ticks that are due, with the fraction that the picture has glided. */
  #due = 1;
  #measured = { since: performance.now(), ticks: 0 };

  constructor(race: Race) {
    this.#race = race;
    this.game = race.game;
    this.#board = new SnakeRenderer(race.game, {
      words: text,
      preferences: needs,
      theme: () => chosenThemeOf("standard"),
      watched: () => true,
      holdCamera: () => !this.#followed,
    });
    this.#framing = new Framing(this.#board.camera, OPENING.firstCell);
  }

  get title(): string {
    return text.snake.showpiece.title;
  }

  get label(): string {
    return text.snake.showpiece.label;
  }

  readonly Panel = (): JSX.Element => <Panel show={this} />;

  get backdrop(): string {
    return this.#board.backdrop;
  }

  get #followed(): boolean {
    return ticksASecondAt(this.speed) <= FASTEST_FOLLOWED;
  }

  get hints(): Session["hints"] {
    const { zoomKeysHint, zoomTouchHint: touch } = text.snake.showpiece;
    if (lastUsed.gamepad) return { keys: text.controls.gamepad.showpieceHint, touch };
    return { keys: zoomKeysHint(keyFor("zoomIn"), keyFor("zoomOut")), touch };
  }

  start(): void {}

  steer(heading: Heading): void {
    this.setSpeed(this.speed + (heading === "up" || heading === "right" ? 1 : -1));
  }

  zoom(factor: number): void {
    this.#openingMs = undefined;
    this.#framing.zoomBy(factor, this.#fitting);
  }

  setSpeed(speed: number): void {
    this.#openingMs = undefined;
    this.speed = clamp(speed, BY_HAND, FLAT_OUT);
    this.#framing.follow(this.#followed);
    this.changed.raise();
  }

  stepByHand(): void {
    this.setSpeed(BY_HAND);
    this.#due = 0;
    this.#step();
  }

  advance(ms: number): void {
    this.#open(ms);
    const rate = ticksASecondAt(this.speed);
    if (rate === 0) this.#due = Math.min(1, this.#due + ms / HAND_GLIDE_MS);
    else if (rate > FASTEST_GLIDE) this.#run((rate * ms) / 1000);
    else for (this.#due += (rate * ms) / 1000; this.#due >= 1; this.#due--) this.#step();
    if (this.game.snakes[0].length > this.game.width * this.game.height * FULLEST) this.game.reset();
    this.#measure();
  }

  #open(ms: number): void {
    if (this.#openingMs === undefined) return;
    this.#openingMs += ms;
    const pulled = clamp((this.#openingMs - OPENING.holdMs) / OPENING.pullMs);
    this.speed = Math.round(lerp(OPENING.firstSpeed, OPENING.lastSpeed, pulled ** 2));
    this.#framing.open(OPENING.firstCell * (OPENING.lastCell / OPENING.firstCell) ** smooth(pulled), this.#followed);
    if (pulled === 1) this.#openingMs = undefined;
  }

  #step(): void {
    this.#board.beforeTick();
    this.game.step(this.#race.nextMove);
    this.#board.afterTick(this.game.events());
    this.#measured.ticks++;
  }

  /** What does not fit in the frame is dropped, not owed. */
  #run(ticks: number): void {
    const deadline = performance.now() + TICKING_MS;
    let due = this.#due + (ticks || 0);
    while (due >= 1 && this.game.status === "running" && performance.now() < deadline) {
      const played = this.#race.run(Math.min(TICKS_PER_CHECK, Math.floor(due)));
      this.#measured.ticks += played;
      due -= played;
    }
    this.#due = due < 1 ? due : 0;
  }

  #measure(): void {
    const now = performance.now();
    const { since, ticks } = this.#measured;
    // A slow snake needs longer to give a steady figure.
    if (now - since < (ticks < 100 ? 1000 : READOUT_MS)) return;
    this.ticksASecond = Math.round((ticks * 1000) / (now - since));
    this.#measured = { since: now, ticks: 0 };
    this.changed.raise();
  }

  paint(surface: Surface, ms: number): void {
    this.#fitting = Math.min(surface.width, surface.height) / surface.density / this.game.width;
    const rate = ticksASecondAt(this.speed);
    const progress = rate > FASTEST_GLIDE ? 1 : this.#due;
    const pullsAway = (this.#openingMs ?? 0) > OPENING.holdMs;
    this.#dissolve.paint(surface, ms, rate > FASTEST_STEADY || pullsAway, (picture, sinceMs) =>
      this.#board.render(picture, progress, sinceMs),
    );
  }

  dispose(): void {
    this.#board.dispose();
    this.game.dispose();
  }
}
