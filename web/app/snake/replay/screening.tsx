import type { ComponentType, JSX } from "preact";
import type { PresetName, SnakeGame, SnakeOptions } from "../../../engine/index.ts";
import { SnakeRenderer } from "../../../paint/snake/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import { SnakeSounds } from "../../../player/snake/sound-cues.ts";
import { SNAKE_TUNE } from "../../../player/snake/sounds.ts";
import type { Session } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Signal } from "../../signal.ts";
import { needs } from "../../storage/preferences.ts";
import { hasStatus } from "../session.tsx";
import { chosenThemeOf } from "../settings.ts";
import { canZoom } from "../sizes.ts";
import { Strip } from "../status/strip.tsx";

/** The picture and sound of a game of Snake whose moves come from elsewhere. */
export class SnakeScreening {
  readonly tune = SNAKE_TUNE;
  readonly zoom: Session["zoom"];
  readonly Status: ComponentType | undefined;
  readonly #game: SnakeGame;
  readonly #preset: PresetName;
  readonly #mixer: Mixer;
  readonly #board: SnakeRenderer;
  readonly #changed = new Signal();
  #sounds: SnakeSounds;

  constructor(game: SnakeGame, options: SnakeOptions, mixer: Mixer) {
    this.#game = game;
    this.#preset = options.preset ?? "standard";
    this.#mixer = mixer;
    this.#board = new SnakeRenderer(game, {
      words: text,
      preferences: needs,
      theme: () => chosenThemeOf(this.#preset),
    });
    this.#sounds = new SnakeSounds(game, mixer);
    if (canZoom(game)) this.zoom = (factor) => this.#board.camera.zoomBy(factor);
    if (hasStatus(game, options))
      this.Status = (): JSX.Element => <Strip game={game} ticked={this.#changed} people={1} />;
  }

  get label(): string {
    return text.snake.board;
  }

  get backdrop(): string {
    return this.#board.backdrop;
  }

  get isPlayable(): boolean {
    const { alive, returnsIn } = this.#game.snakes[0];
    return this.#game.status === "running" && (alive || returnsIn !== undefined);
  }

  watch(play: () => void, audible: boolean): void {
    this.#board.beforeTick();
    play();
    const events = this.#game.events();
    this.#board.afterTick(events);
    if (audible) this.#sounds.react(events);
    this.#changed.raise();
  }

  jump(): void {
    this.#board.jump();
    this.#sounds = new SnakeSounds(this.#game, this.#mixer);
    this.#changed.raise();
  }

  paint(surface: Surface, ms: number, progress: number): void {
    this.#board.render(surface, progress, ms);
  }

  dispose(): void {
    this.#board.dispose();
  }
}
