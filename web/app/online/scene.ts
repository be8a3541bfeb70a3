import type { Direction, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Audience } from "../../engine/online/prediction.ts";
import { SnakeRenderer } from "../../paint/snake/painter.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { SnakeSounds } from "../../player/snake/sound-cues.ts";
import { text } from "../language/index.ts";
import { chosenThemeOf } from "../snake/settings.ts";
import { needs } from "../storage/preferences.ts";

/** The picture and the sound of one game. */
export class Scene implements Audience {
  readonly game: SnakeGame;
  readonly board: SnakeRenderer;
  turning: readonly (Direction | undefined)[] = [];
  names: readonly (string | undefined)[] | undefined;
  readonly sounds: SnakeSounds;

  constructor(game: SnakeGame, own: number | undefined, mixer: Mixer) {
    this.game = game;
    this.board = new SnakeRenderer(game, {
      words: text,
      preferences: needs,
      theme: () => chosenThemeOf("standard"),
      ownSnake: own,
      queuedTurn: (snake) => this.turning[snake],
      nameTag: (snake) => this.names?.[snake],
    });
    this.sounds = new SnakeSounds(game, mixer, own === undefined ? 0 : 1, own);
  }

  watch(play: () => void, isNews: (event: SnakeEvent) => boolean): void {
    this.board.beforeTick();
    play();
    const events = this.game.events().filter(isNews);
    this.board.afterTick(events);
    if (!document.hidden) this.sounds.react(events);
  }

  jump(): void {
    this.board.jump();
  }
}
