import type { Point, SnakeEvent, SnakeGame } from "../../../engine/index.ts";
import { scatter, smooth } from "../../motion.ts";
import { angleOf, VECTORS } from "../directions.ts";
import { liveryOf } from "../liveries.ts";
import type { Scene } from "../scene.ts";
import { paintBody } from "./body.ts";
import { Face } from "./face.ts";
import { type Figure, figureOf } from "./figure.ts";
import { ASH, PALLOR, SICKLY, type Skin, tinted } from "./palette.ts";
import { Reactions } from "./reactions.ts";
import { narrowing } from "./spine.ts";

const DRAIN_MS = 700;
/** How much shows through a ghost's body. Its head stays solid, so that it is never lost. */
const SEE_THROUGH = 0.62;
/** A dead snake that has left the board shrivels in this time. Its cells are free already, so it is brief. */
export const LEAVE_MS = 300;
/** With more snakes than this in view, all but the first are drawn in coarser steps. */
const MOST_FINE_SNAKES = 6;

function nearest(foods: readonly Point[], from: Point): Point | undefined {
  let best: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const food of foods) {
    const [x, y] = [food.x + 0.5 - from.x, food.y + 0.5 - from.y];
    if (x * x + y * y < least) [best, least] = [{ x, y }, x * x + y * y];
  }
  return best;
}

/** One snake for as long as it is in view: its face, its reactions, and its last shape once it has left the board. */
export class Actor {
  readonly reactions = new Reactions();
  readonly #index: number;
  readonly #face: Face;
  #figure: Figure | undefined;

  constructor(index: number) {
    this.#index = index;
    // So that they do not all blink together.
    this.#face = new Face(index && scatter(index, 0) * 10_000);
  }

  react(event: SnakeEvent, game: SnakeGame): void {
    if (event.type === "ate") this.reactions.ate(event, game);
    if (event.type === "ate" && event.kind === "flip") this.#face.forgetAngle();
    if (event.type === "died") this.reactions.died();
    if (event.type === "returned") this.reactions.popped();
  }

  get isLeaving(): boolean {
    return this.reactions.sinceImpactMs < LEAVE_MS;
  }

  /** The cells in view that it covered when it was last painted, head first. */
  get cells(): Point[] {
    return this.#figure?.front.cells() ?? [];
  }

  paint(context: CanvasRenderingContext2D, scene: Scene, foods: readonly Point[], ghostliness: number): void {
    const { game, progress, cast } = scene;
    const { reactions } = this;
    const { alive, onBoard, direction } = game.snakes[this.#index];
    const lunge = alive ? 0 : reactions.lunge;
    if (onBoard) this.#figure = figureOf(scene, this.#index, Math.max(0, -lunge));
    else if (!this.isLeaving) this.#figure = undefined;
    if (!this.#figure) return;

    const spine = this.#figure.front;
    const neck = spine.at(spine.head);
    const forward = Math.max(0, lunge);
    const head = { x: neck.x + VECTORS[direction].x * forward, y: neck.y + VECTORS[direction].y * forward };
    this.#feel(scene, nearest(reactions.bitten ? [reactions.bitten] : foods, head));
    const skin = this.#skin(alive, onBoard, ghostliness);
    const left = onBoard ? 1 : 1 - (Math.max(0, reactions.sinceImpactMs) / LEAVE_MS) ** 2;
    context.save();
    if (game.wrap || spine.leaps || this.#figure.coils) {
      context.beginPath();
      context.rect(0, 0, game.width, game.height);
      context.clip();
    }
    paintBody(context, this.#figure, skin, {
      bulges: reactions.bulges(game.tick - 1 + (alive ? progress : 0), spine.length),
      girth: left,
      coarse: this.#index > 0 && cast.length > MOST_FINE_SNAKES,
      shadow: true,
      opacity: 1 - ghostliness * SEE_THROUGH,
    });
    for (const strand of spine.strands) {
      const size = left * reactions.headSize * narrowing(strand, spine.head);
      if (strand.from !== spine.head || size <= 0) continue;
      this.#face.paint(
        context,
        { x: head.x + strand.shift.x, y: head.y + strand.shift.y },
        skin,
        reactions.squash,
        size,
      );
    }
    context.restore();
  }

  #feel({ game, queuedTurn, ms }: Scene, toFood: Point | undefined): void {
    const { alive, direction } = game.snakes[this.#index];
    const { sinceImpactMs, sinceBiteMs, sickness } = this.reactions;
    const turn = alive ? queuedTurn(this.#index) : undefined;
    const inDanger = alive && game.status === "running" && !game.safeMoves(this.#index).includes(turn ?? direction);
    // A pressed turn shows at once as a glance, and the head comes round fully when the tick takes it.
    const angle = angleOf(direction) + (turn ? Math.sin(angleOf(turn) - angleOf(direction)) * 0.6 : 0);
    const dead = !alive && sinceImpactMs >= 0;
    this.#face.update({ angle, toFood, inDanger, dead, dizzy: sickness > 0.3, sinceMealMs: sinceBiteMs }, ms);
  }

  #skin(alive: boolean, onBoard: boolean, ghostliness: number): Skin {
    const livery = liveryOf(this.#index);
    const { sinceImpactMs, sickness } = this.reactions;
    if (!alive) return tinted(livery, ASH, smooth(sinceImpactMs / (onBoard ? DRAIN_MS : LEAVE_MS)));
    return sickness > 0 ? tinted(livery, SICKLY, sickness * 0.85) : tinted(livery, PALLOR, ghostliness * 0.3);
  }
}
