// The autopilot, as the host calls it. It chooses a strategy for each move, and notices when the game is not where its
// plan expects. It reads the board and the snakes, and never the game's generator.

import { refuse } from "../../core/fault";
import { kindOf, opposite } from "../../core/grid";
import { allocateZeroed, release } from "../../core/heap";
import { keep } from "../../core/keep";
import { Random } from "../../core/random";
import { Cell, Fault, Move, POINT_MASK, POINT_SHIFT, SetupWord, Status, Strength } from "../../layout";
import { chooseWithCare } from "../bots/careful";
import { Bot } from "../bots/goal";
import { safeMoves } from "../danger";
import { nearestFood } from "../food";
import { landingOf } from "../movement";
import { step } from "../run";
import { BASIC_RULES, PORTAL_RULES } from "../setup";
import { isSolid, Snake, SnakeGame } from "../state";
import { TWISTS } from "../twists/phases";
import { Graph } from "./graph";
import { greedyMove, isWanted, NO_GOAL, runGreedy } from "./greedy";
import { Plan } from "./plan";
import { isOpenBoard, Streets } from "./streets";

/** The rules under which a move onto an empty cell changes nothing else, so that a plan needs no check between meals. */
const STEADY_RULES: u64 =
  BASIC_RULES |
  PORTAL_RULES |
  (1 << SetupWord.wrap) |
  (1 << SetupWord.goal) |
  (1 << SetupWord.peaceful) |
  (1 << SetupWord.buildsWalls);

/** A larger board is searched only where the streets are not enough, and then only up to the second size. */
const MOST_SMALL_CELLS = 24_000;
const MOST_SEARCHED_CELLS = 512 * 512;
/** The cells that one plan may look at. It gets less on a large board, and among rivals, where it lasts for a tick. */
const EFFORT = 1 << 21;
const LOW_EFFORT = 1 << 15;
/** After so many laps of its body and the board without a meal, a lone snake takes a food that may be its last. */
const STARVING_LAPS: u64 = 32;
/** Greedy steering switches between the food and the cycle only at multiples of this hunger. */
const TURN_TICKS = 256;
/** In place of a move: the plan leads to a food. */
const TO_FOOD = <Move>-1;

@unmanaged
class Pilot {
  game: SnakeGame;
  index: i32;
  streets: Streets;
  plan: Plan;
  /** Null unless it steers by plans. */
  graph: Graph | null;
  /** Steers in place of the plans and the streets: see `steeringFor`. Null otherwise. */
  bot: Bot | null;
  dice: Random;
  /** The tick, the head and the move of the latest decision; `head` is 0 before the first. */
  private decidedAt: u64;
  private head: usize;
  private move: Move;
  private length: u32;
  private foods: u32;
  private fedAt: u64;
  private plannedAt: u64;
  private isPlanForFood: bool;
  /** Where greedy steering is heading. */
  private goalX: i32;
  private goalY: i32;
  /** The depth of the innermost look-ahead that will put it back. */
  private keptAt: u32;

  @inline get snake(): Snake {
    return this.game.snake(this.index);
  }

  /** How many of the plan's ticks have been played. */
  @inline get progress(): i32 {
    return <i32>(this.game.tick - this.plannedAt);
  }

  /** Has a look-ahead put the pilot and its plan back with the game. False when memory has run out. */
  joinLookAhead(): bool {
    const game = this.game;
    if (this.keptAt === game.depth) return true;
    const graph = this.graph;
    if (graph !== null && this.head !== 0) {
      const trail = graph.trail.address(0);
      const bytes = <u32>(this.plan.cells.address(this.plan.end + 1) - trail);
      if (!keep(game, changetype<usize>(graph), trail, bytes)) return false;
    }
    if (!keep(game, changetype<usize>(this), changetype<usize>(this), <u32>PILOT_BYTES)) return false;
    this.keptAt = game.depth;
    return true;
  }

  /** The move for a living snake. `isUntouched` promises that only this pilot has played since its last decision. */
  decide(isUntouched: bool): Move {
    const game = this.game;
    const snake = this.snake;
    const isOnCourse = isUntouched || this.isOnCourse();
    const hasEaten = snake.length !== this.length;
    if (hasEaten || !isOnCourse) this.fedAt = game.tick;
    const graph = this.graph;
    const bot = this.bot;
    if (bot) {
      const isDecided = isOnCourse && game.tick === this.decidedAt && !this.hasSaferMove();
      if (!isOnCourse) bot.forgetGoal();
      if (!isDecided) this.move = chooseWithCare(game, this.index, bot, this.dice);
    } else if (graph) {
      if (hasEaten || !isOnCourse || !this.planHolds(graph, isUntouched)) this.replan(graph);
      if (this.plan.end > 0) this.move = this.moveTo(this.plan.cells[this.progress + 1]);
    } else {
      if (!isOnCourse || (hasEaten && !game.hasOnly(STEADY_RULES))) this.streets.fit(game, snake);
      if (hasEaten || !isOnCourse || this.isGoalGone()) this.findGoal();
      this.move = greedyMove(game, this.index, this.streets, this.aimX, this.goalY);
    }
    this.decidedAt = game.tick;
    this.head = snake.head;
    this.length = snake.length;
    this.foods = game.foods;
    return this.move;
  }

  /** Plays up to `most` ticks that need no new decision, straight after one was played. Returns how many. */
  skipAhead(most: i32): i32 {
    const game = this.game;
    const snake = this.snake;
    if (
      this.graph ||
      this.bot ||
      !game.mayHurry(STEADY_RULES) ||
      !this.streets.isOpen ||
      snake.coil > 0 ||
      snake.length !== this.length
    )
      return 0;
    const turnLeft = TURN_TICKS - <i32>(this.hunger % TURN_TICKS);
    return runGreedy(game, this.streets, this.aimX, this.goalY, min(most, turnLeft));
  }

  /** Whether the game stands at the latest decision, or one tick on with that move made. */
  private isOnCourse(): bool {
    const snake = this.snake;
    const mayMove = this.move !== opposite(snake.heading) || this.game.has(SetupWord.battlesnake);
    if (this.game.tick === this.decidedAt) return snake.head === this.head && mayMove;
    // A flip turns the snake round, and a bot checks what it remembers anyway.
    if (this.bot) return this.game.tick === this.decidedAt + 1;
    const hasMovedOn = snake.count < 2 || snake.at(snake.count - 2) === this.head;
    return this.head !== 0 && this.game.tick === this.decidedAt + 1 && snake.heading === this.move && hasMovedOn;
  }

  /** A restore may have changed the board round the head. */
  private hasSaferMove(): bool {
    const safe = safeMoves(this.game, this.index);
    return safe !== 0 && (safe & (1 << this.move)) === 0;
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

  private planHolds(graph: Graph, isUntouched: bool): bool {
    const game = this.game;
    const snake = this.snake;
    const plan = this.plan;
    const done = this.progress;
    const bytes = game.grid.bytes;
    if (done >= plan.end || (done > 0 && game.snakeCount > 1)) return false;
    if (isUntouched && game.hasOnly(STEADY_RULES)) return true;
    if (game.foods > this.foods && isCrowded(game, snake)) return false;
    const body = plan.cells.from(done + 1 - snake.count);
    if (body.address(0) < graph.trail.address(0)) return false;
    for (let i = 0; i < <i32>snake.count; i++) if (snake.at(i) !== bytes + body[i]) return false;
    for (let tick = done + 1; tick < plan.end; tick++) {
      if (isSolid(bytes + plan.cells[tick]) || kindOf(bytes + plan.cells[tick]) === Cell.food) return false;
    }
    if (this.isPlanForFood && !isWanted(bytes + plan.cells[plan.end])) return false;
    return (safeMoves(game, this.index) & (1 << this.moveTo(plan.cells[done + 1]))) !== 0;
  }

  private replan(graph: Graph): void {
    const game = this.game;
    const snake = this.snake;
    const streets = this.streets;
    const plan = this.plan;
    const bytes = game.grid.bytes;
    for (let i = 0; i < <i32>snake.count; i++) graph.trail[i] = <i32>(snake.at(i) - bytes);
    plan.cells = graph.trail.from(snake.count - 1);
    this.plannedAt = game.tick;
    streets.fit(game, snake);
    const wait = streets.isOpen ? this.planOnStreets(graph) : this.planAnywhere(graph);
    this.isPlanForFood = wait === TO_FOOD;
    if (this.isPlanForFood) return;
    this.move = wait;
    plan.cells[1] = <i32>(landingOf(game, snake, wait) - bytes);
    plan.end = (safeMoves(game, this.index) >> wait) & 1;
  }

  /** Returns `TO_FOOD`, or else the move with which to wait. */
  private planOnStreets(graph: Graph): Move {
    const game = this.game;
    const streets = this.streets;
    const plan = this.plan;
    // While a coil pins the tail, only the cycle is sure not to run into it.
    if (streets.carryBody && (this.snake.coil > 0 || game.foods === 0)) return this.cycleMove();
    graph.build(game, this.snake, streets);
    if (plan.find(graph, this.effort) && plan.isSafe) return TO_FOOD;
    // The cycle is safe unless an avoided food closes one street where the body is on the other.
    if (streets.carryBody && !graph.hasAvoidedFood) return this.cycleMove();
    // Waiting on the streets draws a body that has strayed back onto them.
    if (streets.carryBody || this.hunger < 2 * <u64>this.snake.length) {
      const move = plan.wait(game, this.index, graph, this.hunger);
      if (plan.isHarmless) return move;
    }
    return this.planAnywhere(graph);
  }

  /** The same in all four directions. */
  private planAnywhere(graph: Graph): Move {
    const game = this.game;
    const plan = this.plan;
    graph.build(game, this.snake, null);
    if (plan.find(graph, this.effort) && (plan.isSafe || this.isStarving())) return TO_FOOD;
    const move = plan.wait(game, this.index, graph, this.hunger);
    if (plan.isSafe || !graph.hasAvoidedFood) return move;
    // Avoided foods have shut it in, so the way out is through one.
    graph.openAvoidedFood(game);
    return plan.wait(game, this.index, graph, this.hunger);
  }

  private cycleMove(): Move {
    return greedyMove(this.game, this.index, this.streets, NO_GOAL, 0);
  }

  @inline private get effort(): i32 {
    return this.game.snakeCount === 1 && isSmall(this.game) ? EFFORT : LOW_EFFORT;
  }

  @inline private get hunger(): u64 {
    return this.game.tick - this.fedAt;
  }

  private isStarving(): bool {
    const game = this.game;
    const lap = <u64>(game.grid.width + game.grid.height) + this.snake.length;
    return game.snakeCount === 1 && this.hunger > STARVING_LAPS * lap;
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
   * Heading for the food may never reach it, and the cycle is sure but slow. So once the food is overdue
   * the two take turns, each twice as long as its last.
   */
  private get aimX(): i32 {
    const snake = this.snake;
    const turns = this.hunger / TURN_TICKS;
    const overdueAfter = <u64>(2 * (this.game.grid.width + this.game.grid.height)) + snake.count;
    const isCycling = turns * TURN_TICKS > overdueAfter && <i64>(turns << (clz(turns) + 1)) < 0;
    return isCycling || snake.coil > 0 ? NO_GOAL : this.goalX;
  }
}

/** A pilot, its plan, its streets and its bot are one allocation. */
const BOT_OFFSET = <u64>(offsetof<Pilot>() + offsetof<Plan>() + offsetof<Streets>());
const PILOT_BYTES = BOT_OFFSET + <u64>(offsetof<Bot>() + offsetof<Random>());

function isSmall(game: SnakeGame): bool {
  return game.grid.width * game.grid.height <= MOST_SMALL_CELLS;
}

/** Whether the ways are so narrow that a new special food may close the one beyond a plan's end. */
function isCrowded(game: SnakeGame, snake: Snake): bool {
  return isSmall(game) && snake.length > game.field / 8;
}

enum Steering {
  plans,
  streets,
  bot,
}

function steeringFor(game: SnakeGame): Steering {
  // Plans know nothing of twists, health or hazards. The dark hides only rivals.
  const twists = game.snakeCount > 1 ? TWISTS : TWISTS & ~((<u64>1) << SetupWord.dark);
  if (game.hasAny(twists) || game.has(SetupWord.battlesnake)) return Steering.bot;
  if (isSmall(game)) return Steering.plans;
  if (isOpenBoard(game) && !game.hasSpecials && !game.has(SetupWord.buildsWalls)) return Steering.streets;
  const isSearchable = game.snakeCount === 1 && game.grid.width * game.grid.height <= MOST_SEARCHED_CELLS;
  return isSearchable ? Steering.plans : Steering.bot;
}

/** The new pilot's handle, or 0 with the reason in `lastFault`. */
export function create(game: SnakeGame, index: i32): usize {
  const steering = steeringFor(game);
  const isSearched = steering === Steering.plans;
  const graph = isSearched ? Graph.create(game.grid) : null;
  const address = isSearched && !graph ? 0 : allocateZeroed(PILOT_BYTES);
  if (!address) {
    release(changetype<usize>(graph));
    refuse(Fault.outOfMemory);
    return 0;
  }
  const pilot = changetype<Pilot>(address);
  pilot.game = game;
  pilot.index = index;
  pilot.graph = graph;
  pilot.plan = changetype<Plan>(address + offsetof<Pilot>());
  pilot.streets = changetype<Streets>(address + offsetof<Pilot>() + offsetof<Plan>());
  if (steering === Steering.bot) {
    const bot = changetype<Bot>(address + <usize>BOT_OFFSET);
    bot.strength = <u8>Strength.hard;
    pilot.bot = bot;
    pilot.dice = changetype<Random>(changetype<usize>(bot) + offsetof<Bot>());
    pilot.dice.seed(0);
  }
  return address;
}

/** The game may be gone already. */
export function destroy(pilot: Pilot): void {
  release(changetype<usize>(pilot.graph));
  release(changetype<usize>(pilot));
}

/** `Move.none` once the game is over or the snake is dead; −1 if memory ran out. */
export function next(pilot: Pilot): i32 {
  if (!pilot.joinLookAhead()) return -1;
  return pilot.game.status === Status.running && pilot.snake.isAlive ? pilot.decide(false) : Move.none;
}

/** How many cells the head is planned to enter; −1 if memory ran out. */
export function pathLength(pilot: Pilot): i32 {
  const move = next(pilot);
  if (move < 0) return -1;
  if (move === Move.none) return 0;
  if (pilot.graph) return max(pilot.plan.end - pilot.progress, 0);
  if (pilot.bot) return (safeMoves(pilot.game, pilot.index) >> move) & 1;
  return isSolid(landingOf(pilot.game, pilot.snake, move)) ? 0 : 1;
}

/** Writes the points of the `count` cells that `pathLength` has just counted. */
export function listPath(pilot: Pilot, count: i32, points: usize): void {
  const grid = pilot.game.grid;
  for (let i = 0; i < count; i++) {
    const cell = pilot.graph
      ? grid.bytes + pilot.plan.cells[pilot.progress + 1 + i]
      : landingOf(pilot.game, pilot.snake, next(pilot));
    store<u32>(points + ((<usize>i) << 2), grid.pointOf(cell));
  }
}

/** Plays a game of one snake for `ticks`, or until it ends. Returns the ticks played; −1 if memory ran out. */
export function run(pilot: Pilot, ticks: i32): i32 {
  const game = pilot.game;
  if (!pilot.joinLookAhead()) return -1;
  let done = 0;
  while (done < ticks && game.status === Status.running) {
    // The last tick is always a decision, so that the next call finds the game on course.
    if (done > 0) done += pilot.skipAhead(ticks - done - 1);
    const move = pilot.snake.isAlive ? pilot.decide(done > 0 && game.hasOnly(STEADY_RULES)) : Move.none;
    if (step(game, move) !== Fault.none) return -1;
    done++;
  }
  return done;
}
