// Chooses the strategy for each move, and notices when the game is not where the plan expects it.

import { kindOf, opposite } from "../../core/grid";
import { Cell, Move, POINT_MASK, POINT_SHIFT } from "../../layout";
import { nearestFood } from "../nearest";
import { isSolid, landingOf, safeMoves } from "../sight";
import { Snake, SnakeGame } from "../state";
import { Chart } from "./chart";
import { dash } from "./dash";
import { Lanes } from "./lanes";
import { Plan } from "./plan";
import { isWanted, NO_GOAL, reflex } from "./reflex";
import { stall } from "./stall";

/** The cells that one plan may look at. Among rivals a plan lasts for a tick, so it gets less. */
const EFFORT = 1 << 21;
const EFFORT_AMONG_RIVALS = 1 << 15;
/** After this many ticks without a meal for each cell of the field, a lone snake takes a food that may be its last. */
const STARVING: u64 = 32;
/** The reflex changes between the food and the cycle only at multiples of this hunger. */
const TURN_TICKS = 256;

@unmanaged
export class Pilot {
  game: SnakeGame;
  index: i32;
  lanes: Lanes;
  plan: Plan;
  /** Null on a board too large to search. */
  chart: Chart | null;
  /** The tick, the head and the move of the latest decision; `head` is 0 before the first. */
  private decidedAt: u64;
  private head: usize;
  private move: Move;
  private length: u32;
  private fedAt: u64;
  private plannedAt: u64;
  private isPlanForFood: bool;
  /** Where the reflex is heading. */
  private goalX: i32;
  private goalY: i32;

  @inline get snake(): Snake {
    return this.game.snake(this.index);
  }

  /** How many of the plan's ticks have been played. */
  @inline get progress(): i32 {
    return <i32>(this.game.tick - this.plannedAt);
  }

  /** The move for a living snake. `isUntouched` promises that only this pilot has played since its last decision. */
  decide(isUntouched: bool): Move {
    const game = this.game;
    const snake = this.snake;
    const isOnCourse = isUntouched || this.isOnCourse();
    const hasEaten = snake.length !== this.length;
    if (hasEaten || !isOnCourse) this.fedAt = game.tick;
    const chart = this.chart;
    if (chart) {
      if (hasEaten || !isOnCourse || !this.planHolds(chart, isUntouched)) this.replan(chart);
      if (this.plan.end > 0) this.move = this.moveTo(this.plan.cells[this.progress + 1]);
    } else {
      if (!isOnCourse || (hasEaten && !game.isPlain)) this.lanes.fit(game, snake);
      if (hasEaten || !isOnCourse || this.isGoalGone()) this.findGoal();
      this.move = reflex(game, this.index, this.lanes, this.aimX, this.goalY);
    }
    this.decidedAt = game.tick;
    this.head = snake.head;
    this.length = snake.length;
    return this.move;
  }

  /** Plays up to `most` ticks that need no new decision, straight after one was played. Returns how many. */
  coast(most: i32): i32 {
    const game = this.game;
    const snake = this.snake;
    if (this.chart || !game.isPlain || !this.lanes.isOpen || snake.coil > 0 || snake.length !== this.length) return 0;
    const turnLeft = TURN_TICKS - <i32>((game.tick - this.fedAt) % TURN_TICKS);
    return dash(game, this.lanes, this.aimX, this.goalY, min(most, turnLeft));
  }

  /** Whether the game stands at the latest decision, or one tick on with that move made. */
  private isOnCourse(): bool {
    const snake = this.snake;
    if (this.game.tick === this.decidedAt) return snake.head === this.head && this.move !== opposite(snake.heading);
    const hasMovedOn = snake.count < 2 || snake.at(snake.count - 2) === this.head;
    return this.head !== 0 && this.game.tick === this.decidedAt + 1 && snake.heading === this.move && hasMovedOn;
  }

  /** `Move.none` if no move leads there. */
  private moveTo(cell: i32): Move {
    const snake = this.snake;
    let move = Move.up;
    for (; move < Move.none; move++) {
      if (move !== opposite(snake.heading) && landingOf(this.game, snake, move) === this.game.grid.bytes + cell) break;
    }
    return move;
  }

  private planHolds(chart: Chart, isUntouched: bool): bool {
    const game = this.game;
    const snake = this.snake;
    const plan = this.plan;
    const done = this.progress;
    const bytes = game.grid.bytes;
    if (done >= plan.end || (done > 0 && game.snakeCount > 1)) return false;
    if (isUntouched && game.isPlain) return true;
    const body = plan.cells.from(done + 1 - snake.count);
    if (body.address(0) < chart.trail.address(0)) return false;
    for (let i = 0; i < <i32>snake.count; i++) if (snake.at(i) !== bytes + body[i]) return false;
    for (let tick = done + 1; tick < plan.end; tick++) {
      if (isSolid(bytes + plan.cells[tick]) || kindOf(bytes + plan.cells[tick]) === Cell.food) return false;
    }
    if (this.isPlanForFood && !isWanted(bytes + plan.cells[plan.end])) return false;
    return (safeMoves(game, this.index) & (1 << this.moveTo(plan.cells[done + 1]))) !== 0;
  }

  private replan(chart: Chart): void {
    const game = this.game;
    const snake = this.snake;
    const lanes = this.lanes;
    const plan = this.plan;
    const bytes = game.grid.bytes;
    for (let i = 0; i < <i32>snake.count; i++) chart.trail[i] = <i32>(snake.at(i) - bytes);
    plan.cells = chart.trail.from(snake.count - 1);
    this.plannedAt = game.tick;
    lanes.fit(game, snake);
    this.isPlanForFood = this.findFood(chart);
    if (this.isPlanForFood) return;
    const hunger = game.tick - this.fedAt;
    this.move = lanes.holdBody ? reflex(game, this.index, lanes, NO_GOAL, 0) : stall(game, this.index, chart, hunger);
    plan.cells[1] = <i32>(landingOf(game, snake, this.move) - bytes);
    plan.end = (safeMoves(game, this.index) >> this.move) & 1;
  }

  /** On an open board the lanes come first, so that a body which has strayed from them is drawn back. */
  private findFood(chart: Chart): bool {
    const game = this.game;
    const lanes = this.lanes;
    const plan = this.plan;
    // While a coil pins the tail, only the cycle is sure not to run into it.
    if (lanes.holdBody && (this.snake.coil > 0 || game.foods === 0)) return false;
    if (lanes.isOpen) {
      chart.survey(game, this.snake, lanes);
      if (plan.find(chart, EFFORT) && plan.isSafe) return true;
      if (lanes.holdBody) return false;
    }
    chart.survey(game, this.snake, null);
    if (game.snakeCount > 1) return plan.find(chart, EFFORT_AMONG_RIVALS) && plan.isSafe;
    return plan.find(chart, EFFORT) && (plan.isSafe || game.tick - this.fedAt > STARVING * game.field);
  }

  @inline private isGoalGone(): bool {
    if (this.goalX === NO_GOAL) return this.game.foods > 0;
    return kindOf(this.game.grid.at(this.goalX, this.goalY)) !== Cell.food;
  }

  private findGoal(): void {
    const grid = this.game.grid;
    const head = this.snake.head;
    const point = this.game.foods > 0 ? nearestFood(this.game, grid.xOf(head), grid.yOf(head)) : -1;
    this.goalX = point < 0 ? NO_GOAL : point & POINT_MASK;
    this.goalY = point >> POINT_SHIFT;
  }

  /**
   * Heading for the food may never get there, and the cycle is sure but slow. So once the food is overdue on an
   * open board the two take turns, each twice as long as its last.
   */
  private get aimX(): i32 {
    const snake = this.snake;
    const turns = (this.game.tick - this.fedAt) / TURN_TICKS;
    const patience = <u64>(2 * (this.game.grid.width + this.game.grid.height)) + snake.count;
    const isCycling = this.lanes.isOpen && turns * TURN_TICKS > patience && <i64>(turns << (clz(turns) + 1)) < 0;
    return isCycling || snake.coil > 0 ? NO_GOAL : this.goalX;
  }
}
