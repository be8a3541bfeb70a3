// The board as a graph, and the search for a quickest route through it. The graph says where each cell leads and when
// it may be entered. Here a cell is its offset in the grid, and time counts the ticks from now.

import { Grid, kindOf, opposite } from "../../core/grid";
import { allocateZeroed } from "../../core/heap";
import { Cell, Move } from "../../layout";
import { landing, landingOf } from "../movement";
import { isSolid, Snake, SnakeGame } from "../state";
import { isAvoided, isWanted } from "./greedy";
import { innerExit, outerExit, Streets } from "./streets";

/** A mark that is greater than any tick. */
export const FOOD = 1 << 30;
export const NEVER = 1 << 30;
/** A corner of the frame, which is where missing links lead. */
const NOWHERE = 0;
/** A shorter snake is treated as this long, which keeps a path from turning back on itself. */
const LEAST_LENGTH = 3;
const WORDS_PER_CELL = 23;
const RIVAL_REACH = 3;
const RIM_BONUS = 4;

/** An array with no header and no checks. */
@unmanaged
export class Words {
  [key: number]: i32;

  @inline @operator("[]") get(index: i32): i32 {
    return load<i32>(this.address(index));
  }

  @inline @operator("[]=") set(index: i32, value: i32): void {
    store<i32>(this.address(index), value);
  }

  @inline address(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << 2);
  }

  @inline from(index: i32): Words {
    return changetype<Words>(this.address(index));
  }
}

@unmanaged
export class Graph {
  size: i32;
  stride: i32;
  /** How many links each cell has: 2 along the streets, 4 otherwise. */
  ways: i32;
  head: i32;
  /** For how many ticks a cell stays covered once the head has entered it. */
  length: i32;
  coil: i32;
  /** How many cells are empty or hold food. */
  room: i32;
  hasAvoidedFood: bool;
  /** The first tick at which each cell may be entered, if the snake does not eat. */
  opens: Words;
  /** Four words for each cell. */
  links: Words;
  /** Grows towards the rim, where a body is least in the way. */
  rimBonus: Words;
  /** `FOOD` for a cell that ends a path. While a plan is being improved, its cells have their tick in it. */
  marks: Words;
  // Working space for the searches.
  search: i32;
  seenIn: Words;
  arrival: Words;
  cameFrom: Words;
  scratch: Words;
  queue: Words;
  /** The path on trial, and what `opens` was for each of its cells. */
  trial: Words;
  overwritten: Words;
  /** The body, tail first, as it lay when the plan was made; and then the plan. */
  trail: Words;

  /** One allocation. Null when memory has run out. */
  static create(grid: Grid): Graph | null {
    // A spare row lets the sums over neighbours run on past the last cell.
    const size = <i32>grid.size + grid.stride;
    const graph = changetype<Graph>(allocateZeroed(offsetof<Graph>() + <u64>size * WORDS_PER_CELL * 4));
    if (!changetype<usize>(graph)) return null;
    const words = changetype<Words>(changetype<usize>(graph) + offsetof<Graph>());
    graph.size = <i32>grid.size;
    graph.stride = grid.stride;
    graph.opens = words;
    graph.rimBonus = words.from(size);
    graph.marks = words.from(2 * size);
    graph.seenIn = words.from(3 * size);
    graph.arrival = words.from(4 * size);
    graph.cameFrom = words.from(5 * size);
    graph.scratch = words.from(6 * size);
    graph.queue = words.from(7 * size);
    graph.links = words.from(8 * size);
    graph.trial = words.from(12 * size);
    graph.overwritten = words.from(16 * size);
    graph.trail = words.from(20 * size);
    for (let cell = 0; cell < size; cell++) {
      const x = ((2 * (cell % grid.stride) - grid.width - 1) * RIM_BONUS * 16) / grid.width;
      const y = ((2 * (cell / grid.stride) - grid.height - 1) * RIM_BONUS * 16) / grid.height;
      graph.rimBonus[cell] = <i32>sqrt<f32>(<f32>(x * x + y * y)) >> 4;
      graph.opens[cell] = NEVER;
    }
    return graph;
  }

  /** Builds the graph for one snake, with links along the streets if they are given and in all directions if not. */
  build(game: SnakeGame, snake: Snake, streets: Streets | null): void {
    const grid = game.grid;
    this.ways = streets ? 2 : 4;
    this.head = <i32>(snake.head - grid.bytes);
    this.length = max(<i32>snake.length, LEAST_LENGTH);
    this.coil = snake.coil;
    this.room = game.free + game.foods;
    this.hasAvoidedFood = false;
    this.search = 0;
    memory.fill(this.seenIn.address(0), 0, (<usize>this.size) << 2);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) this.addCell(game, snake, streets, x, y);
    }
    for (let i = 0; i < game.snakeCount; i++) this.addSnake(game, game.snake(i), game.snake(i) !== snake);
    this.opens[this.head] = this.length;
  }

  private addCell(game: SnakeGame, snake: Snake, streets: Streets | null, x: i32, y: i32): void {
    const grid = game.grid;
    const address = grid.at(x, y);
    const cell = <i32>(address - grid.bytes);
    this.marks[cell] = isWanted(address) ? FOOD : 0;
    this.opens[cell] = isSolid(address) || isAvoided(address) || kindOf(address) === Cell.snake ? NEVER : 0;
    if (isAvoided(address)) this.hasAvoidedFood = true;
    if (isSolid(address)) return;
    const exits = streets ? streets.exitsAt(x, y) : 0;
    for (let way = 0; way < this.ways; way++) {
      const move = streets ? (way ? outerExit(exits) : innerExit(exits)) : way;
      const isRepeat = streets !== null && way === 1 && move === innerExit(exits);
      const isReverse = cell === this.head && move === opposite(snake.heading);
      this.links[cell * 4 + way] =
        isRepeat || isReverse ? NOWHERE : <i32>(landing(game, address, move, false) - grid.bytes);
    }
  }

  /** A rival may be held up by a meal, and may soon cover any cell beside its head or a few straight ahead. */
  private addSnake(game: SnakeGame, snake: Snake, isRival: bool): void {
    if (!snake.isAlive) return;
    const bytes = game.grid.bytes;
    const delay = <i32>snake.coil + (isRival ? 2 : 1);
    for (let i = 0; i < <i32>snake.count; i++) this.opens[<i32>(snake.at(i) - bytes)] = i + delay;
    for (let move = Move.up; isRival && move < Move.none; move++) {
      let address = landingOf(game, snake, move);
      for (let ahead = move === snake.heading ? RIVAL_REACH : 1; ahead > 0 && !isSolid(address); ahead--) {
        const cell = <i32>(address - bytes);
        this.opens[cell] = max(this.opens[cell], <i32>snake.length + 2);
        address = landing(game, address, move, false);
      }
    }
  }

  /** Opens the cells of the foods that `build` has closed. */
  openAvoidedFood(game: SnakeGame): void {
    for (let cell = 0; cell < this.size; cell++) if (isAvoided(game.grid.bytes + cell)) this.opens[cell] = 0;
  }

  /** False for a move of the head that leaves the streets, if the links follow them. */
  allows(cell: i32): bool {
    return this.ways === 4 || cell === this.links[this.head * 4] || cell === this.links[this.head * 4 + 1];
  }

  /** Lets the head enter a cell at a tick, and says whether it may. Undo these in reverse order. */
  @inline cover(cell: i32, tick: i32): bool {
    const opened = this.opens[cell];
    this.overwritten[tick] = opened;
    this.opens[cell] = tick + this.length;
    return opened <= tick;
  }

  @inline uncover(cell: i32, tick: i32): void {
    this.opens[cell] = this.overwritten[tick];
  }
}

export const NO_ROUTE = -1;
const CONTACT_MERIT = 2;
const TURN_MERIT = 2;

/**
 * Finds a quickest way from `start`, where the head is at tick `now`, to a cell whose mark is at least `leastMark`. It
 * counts on the tail moving meanwhile. Of equally quick ways it takes the one that clings most to bodies and walls.
 * Writes the cell of each later tick to `graph.trial`, and returns the tick of arrival or `NO_ROUTE`.
 */
export function route(graph: Graph, start: i32, now: i32, leastMark: i32): i32 {
  const opens = graph.opens;
  const seenIn = graph.seenIn;
  const arrival = graph.arrival;
  const merits = graph.scratch;
  const queue = graph.queue;
  const stride = graph.stride;
  const ways = graph.ways;
  const search = ++graph.search;
  queue[0] = start;
  seenIn[start] = search;
  arrival[start] = now;
  merits[start] = 0;
  for (let next = 0, end = 1; next < end; next++) {
    let cell = queue[next];
    const tick = arrival[cell] + 1;
    if (graph.marks[cell] >= leastMark) {
      for (let back = tick - 1; back > now; back--) {
        graph.trial[back] = cell;
        cell = graph.cameFrom[cell];
      }
      return tick - 1;
    }
    const beside = i32(opens[cell - 1] > tick) + i32(opens[cell + 1] > tick);
    const contacts = beside + i32(opens[cell - stride] > tick) + i32(opens[cell + stride] > tick);
    const meritHere = merits[cell] + contacts * CONTACT_MERIT + graph.rimBonus[cell];
    for (let way = 0; way < ways; way++) {
      const to = graph.links[cell * 4 + way];
      if (opens[to] > tick) continue;
      const merit = way === 0 && ways === 2 ? meritHere + TURN_MERIT : meritHere;
      if (seenIn[to] !== search) {
        seenIn[to] = search;
        arrival[to] = tick;
        queue[end++] = to;
      } else if (arrival[to] !== tick || merit <= merits[to]) continue;
      merits[to] = merit;
      graph.cameFrom[to] = cell;
    }
  }
  return NO_ROUTE;
}
