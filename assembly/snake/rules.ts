import { refuse } from "../core/fault";
import { kindOf, opposite } from "../core/grid";
import { Cause, Cell, Fault, Move, SetupWord, SnakeEvent, Status } from "../layout";
import { restock, takeFood } from "./food";
import { bodyByte, Snake, SnakeGame, steer } from "./state";

const TICKS_PER_SPEED_UP: u64 = 5;

/** What would kill a head that moved onto `target`. */
function judge(snake: Snake, target: usize): Cause {
  const kind = kindOf(target);
  if (kind === Cell.wall) return Cause.wall;
  const tailLeaves = target === snake.tail && snake.coil === 0;
  return kind === Cell.snake && !tailLeaves ? Cause.self : Cause.none;
}

function announce(game: SnakeGame, type: SnakeEvent, cell: usize, value: i32): void {
  game.emit(type, 0, game.grid.xOf(cell), game.grid.yOf(cell), value);
}

function moveTail(game: SnakeGame, snake: Snake): void {
  if (snake.coil > 0) {
    snake.coil--;
    return;
  }
  store<u8>(snake.shift(), Cell.empty);
  game.free++;
}

export function checkWin(game: SnakeGame): void {
  const snake = game.snake(0);
  if (snake.count < game.field) return;
  game.status = Status.won;
  announce(game, SnakeEvent.won, snake.head, 0);
}

/** One tick of a running game, by all the rules. */
export function tick(game: SnakeGame, move: Move): Fault {
  const snake = game.snake(0);
  const heading = steer(snake.heading, move);
  const target = game.grid.neighbour(snake.head, heading);
  const eats = kindOf(target) === Cell.food;
  if (eats && !game.makeRoom(snake, min(snake.length + 1, game.field))) return refuse(Fault.outOfMemory);

  game.passTicks(1);
  snake.heading = heading;
  snake.cause = judge(snake, target);
  if (snake.cause !== Cause.none) {
    game.status = Status.over;
    announce(game, SnakeEvent.died, target, snake.cause);
    return Fault.none;
  }

  if (eats) {
    takeFood(game, target);
    snake.score++;
    game.eaten++;
    announce(game, SnakeEvent.ate, target, 0);
  } else {
    moveTail(game, snake);
  }
  store<u8>(target, bodyByte(heading));
  snake.push(target);
  game.free--;
  if (eats) restock(game);
  checkWin(game);
  return Fault.none;
}

/** A bit for each direction that the snake can take and survive. It cannot take the way back. */
export function safeMoves(game: SnakeGame, index: i32): u32 {
  if (game.status !== Status.running) return 0;
  const snake = game.snake(index);
  let safe: u32 = 0;
  for (let move = Move.up; move < Move.none; move++) {
    if (move === opposite(snake.heading)) continue;
    if (judge(snake, game.grid.neighbour(snake.head, move)) === Cause.none) safe |= 1 << move;
  }
  return safe;
}

/** A millisecond less for each food and each few ticks, down to the fastest; most games start there. */
export function tickMs(game: SnakeGame): u32 {
  const start = game.option(SetupWord.tickMs);
  const range = <u64>(start - game.option(SetupWord.fastestTickMs));
  return start - <u32>min(range, <u64>game.eaten + game.tick / TICKS_PER_SPEED_UP);
}
