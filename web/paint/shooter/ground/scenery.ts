import { smooth } from "../../motion.ts";
import { Ground } from "./ground.ts";

const CHANGE_MS = 1200;

/** The ground of the stage being flown, which dissolves into that of the next. */
export class Scenery {
  #ground: Ground | undefined;
  #leaving: Ground | undefined;
  #changeMs = 0;
  #cuts = false;

  /** The next frame shows its stage at once. */
  cut(): void {
    this.#cuts = true;
  }

  paintLand(context: CanvasRenderingContext2D, stage: number, scale: number, scroll: number, ms: number): void {
    if (this.#ground?.stage !== stage || this.#ground.scale !== scale) {
      this.#leaving = this.#ground?.scale === scale ? this.#ground : undefined;
      this.#ground = new Ground(stage, scale);
      this.#changeMs = 0;
    }
    this.#changeMs += ms;
    if (this.#cuts || this.#changeMs >= CHANGE_MS) this.#leaving = undefined;
    this.#cuts = false;
    this.#leaving?.paintLand(context, scroll);
    context.globalAlpha = this.#arrived;
    this.#ground.paintLand(context, scroll);
    context.globalAlpha = 1;
  }

  paintClouds(context: CanvasRenderingContext2D, scroll: number): void {
    context.globalAlpha = 1 - this.#arrived;
    this.#leaving?.paintClouds(context, scroll);
    context.globalAlpha = this.#arrived;
    this.#ground?.paintClouds(context, scroll);
    context.globalAlpha = 1;
  }

  get #arrived(): number {
    return this.#leaving ? smooth(this.#changeMs / CHANGE_MS) : 1;
  }
}
