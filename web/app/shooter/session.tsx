import type { JSX } from "preact";
import { createShooter, type ShooterGame } from "../../engine/index.ts";
import { ShooterRenderer } from "../../paint/shooter/painter.ts";
import type { Surface } from "../../paint/surface.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { Tune } from "../../player/audio/tune.ts";
import { Clock } from "../../player/clock.ts";
import { Controls } from "../../player/shooter/controls.ts";
import { soundTick, tuneOf } from "../../player/shooter/sound-cues.ts";
import { SHOOTER_SOUNDS } from "../../player/shooter/sounds.ts";
import type { Session } from "../cabinet.ts";
import { keyFor, lastUsed, steeringKeys } from "../input/prompts.ts";
import { text } from "../language/index.ts";
import { needs } from "../storage/preferences.ts";
import type { PlayOptions } from "./link.ts";
import { BombButton } from "./menus/bomb-button.tsx";
import { recordKeyOf } from "./records.ts";
import { keepReached } from "./settings.ts";

export class ShooterSession implements Session {
  readonly game: ShooterGame;
  readonly backdrop = "var(--night)";
  readonly recordKey: string | undefined;
  readonly pad: Controls;
  readonly Panel: Session["Panel"];
  readonly #practice: boolean;
  readonly #mixer: Mixer;
  readonly #clock: Clock;
  readonly #painter: ShooterRenderer;
  protected ghost: ShooterGame | undefined;
  #started: boolean;
  #advanced = false;

  /** `game` is one with those options that is under way already. The session takes it over. */
  constructor(options: PlayOptions, mixer: Mixer, game?: ShooterGame) {
    const hasBombs = options.mode !== "original";
    this.game = game ?? createShooter({ ...options, record: true });
    this.#started = this.game.tick > 0;
    this.#practice = options.practice;
    this.#mixer = mixer;
    this.#clock = new Clock(this.game);
    this.#painter = new ShooterRenderer(this.game, {
      words: text,
      preferences: needs,
      bombKey: () => (lastUsed.gamepad ? "B" : keyFor("bomb")),
      touch: () => this.pad.byTouch,
      started: () => this.#started,
      ghost: () => this.ghost,
    });
    this.pad = new Controls(() => this.#painter.scale, hasBombs);
    this.recordKey = this.#practice ? undefined : recordKeyOf(this.game.options);
    if (hasBombs) this.Panel = (): JSX.Element => <BombButton onPress={() => this.pad.tapBomb()} />;
  }

  get title(): string {
    return this.#practice ? text.shooter.practice : text.shooter.title;
  }

  get label(): string {
    return text.shooter.label;
  }

  get hints(): Session["hints"] {
    const { keysHint, originalKeysHint, touchHint } = text.shooter;
    const { gamepad, either } = text.controls;
    const original = this.game.mode === "original";
    if (lastUsed.gamepad) return { keys: original ? gamepad.originalHint : gamepad.shooterHint, touch: touchHint };
    const [fly, fire] = [steeringKeys(), either(keyFor("fire"), keyFor("fire", 1))];
    const keys = original ? originalKeysHint(fly, fire) : keysHint(fly, fire, keyFor("bomb"), keyFor("focus"));
    return { keys, touch: touchHint };
  }

  /** Upright, there is room below the field. Otherwise the prompt goes above the ship. */
  get promptAt(): "top" | "bottom" {
    return innerHeight > innerWidth ? "bottom" : "top";
  }

  get tune(): Tune {
    return tuneOf(this.game);
  }

  /** A continue takes the score away, but not the record that it had made. */
  get record(): number {
    return this.game.highScore;
  }

  get news(): string {
    const { mode, act, stage, wave, player } = this.game;
    const words = text.shooterHud;
    if (mode === "original") return "";
    if (act === "warning") return words.approaching;
    if (act === "clear") return words.clear;
    if (act === "continue") return words.continue;
    const { lives, bombs } = player;
    return mode === "endless"
      ? text.announce.wave(Math.max(1, wave), lives, bombs)
      : text.announce.stage(stage, lives, bombs);
  }

  get outcome(): string {
    const { status, mode, stage, wave } = this.game;
    if (status === "won") return text.shooter.skyIsClear;
    if (mode === "original") return text.shooter.shotDown;
    return mode === "endless" ? text.shooter.shotDownInWave(wave) : text.shooter.shotDownInStage(stage);
  }

  start(): void {
    this.#started = true;
    this.pad.forget();
    this.#mixer.play(SHOOTER_SOUNDS.start);
  }

  pause(): void {
    this.pad.forget();
  }

  advance(ms: number): void {
    this.#advanced = true;
    this.#clock.advance(ms, () => this.#tick());
  }

  #tick(): void {
    const { game } = this;
    const from = game.player;
    const { buttons, dx, dy } = this.pad.take(game.act === "continue");
    this.#painter.beforeTick();
    game.step(buttons, dx, dy);
    const to = game.player;
    this.pad.moved(to.x - from.x, to.y - from.y);
    const events = game.events();
    this.#painter.afterTick(events);
    soundTick(game, events, this.#mixer);
    if (game.mode === "campaign" && !this.#practice) keepReached(game.stage);
  }

  paint(surface: Surface, ms: number): void {
    const ended = this.game.status !== "running";
    if (ended) this.#clock.coast(ms);
    // A frame without a call to `advance` is a pause, in which explosions hang still.
    const alive = this.#advanced || ended || !this.#started;
    this.#advanced = false;
    this.#painter.render(surface, this.#clock.progress, alive ? ms : 0);
  }

  dispose(): void {
    this.game.dispose();
  }
}
