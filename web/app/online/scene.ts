import type { SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Audience } from "../../engine/online/prediction.ts";
import { Board } from "../../paint/snake/board.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { SnakeSounds } from "../../player/snake/sound-cues.ts";

/** The picture and the sound of one game. */
export class Scene implements Audience {
  readonly game: SnakeGame;
  readonly board: Board;
  readonly sounds: SnakeSounds;

  constructor(game: SnakeGame, own: number | undefined, mixer: Mixer) {
    this.game = game;
    this.board = new Board(game, undefined, own);
    this.sounds = new SnakeSounds(game, mixer, own === undefined ? 0 : 1, own);
  }

  watch(play: () => void, isNews: (event: SnakeEvent) => boolean): void {
    const events = this.board.watch(play, isNews);
    if (!document.hidden) this.sounds.react(events);
  }

  jump(): void {
    this.board.jump();
  }
}
