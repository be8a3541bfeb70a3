import { refuse } from "../core/fault";
import { HASH_START } from "../core/hash";
import { allocate, allocateZeroed, release } from "../core/heap";
import { Fault } from "../layout";
import { resetDirector } from "./content/director";
import { TARGET_BYTES } from "./enemies";
import { px } from "./geometry";
import { Grid } from "./grid";
import { mixOptions } from "./hash";
import {
  Act,
  Difficulty,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  Field,
  MOST_ENEMIES,
  MOST_HOSTILE_BULLETS,
  MOST_SHOTS,
  Mode,
  UPRIGHT_HEIGHT,
  UPRIGHT_WIDTH,
} from "./layout";
import { awaitPlane } from "./original";
import { Pool } from "./pool";
import { continuesAtStart, equipShip } from "./ship";
import { ENEMIES_AT, GAME_BYTES, PICKUP_BYTES, ShooterGame } from "./state";

const EVENT_CAPACITY = 512;
/** How far above the bottom edge the ship starts, in pixels. */
const START_HEIGHT = 80;

function allocateParts(game: ShooterGame): bool {
  game.shots = Pool.create(MOST_SHOTS);
  game.hostile = Pool.create(MOST_HOSTILE_BULLETS);
  game.planes = Pool.create(MOST_ENEMIES);
  game.grid = Grid.create(game.width, game.height, MOST_HOSTILE_BULLETS);
  game.targets = allocate(MOST_HOSTILE_BULLETS * TARGET_BYTES);
  if (!changetype<usize>(game.shots) || !changetype<usize>(game.hostile) || !changetype<usize>(game.planes))
    return false;
  return changetype<usize>(game.grid) !== 0 && game.targets !== 0 && game.allocateBase(EVENT_CAPACITY);
}

function allocateGame(
  mode: Mode,
  difficulty: Difficulty,
  stage: i32,
  practice: bool,
  field: Field,
): ShooterGame | null {
  const game = changetype<ShooterGame | null>(allocateZeroed(GAME_BYTES));
  if (game) {
    game.mode = mode;
    game.difficulty = difficulty;
    game.firstStage = stage;
    game.practice = practice;
    game.field = field;
    game.width = px(game.isUpright ? UPRIGHT_WIDTH : FIELD_WIDTH);
    game.height = px(game.isUpright ? UPRIGHT_HEIGHT : FIELD_HEIGHT);
    game.fingerprint = mixOptions(~HASH_START, game);
    if (allocateParts(game)) return game;
    destroy(game);
  }
  refuse(Fault.outOfMemory);
  return null;
}

export function reset(game: ShooterGame, seed: u32): Fault {
  game.restart(seed);
  memory.fill(game.numbers, 0, changetype<usize>(game) + ENEMIES_AT - game.numbers);
  game.shots.count = 0;
  game.hostile.count = 0;
  game.x = game.width / 2;
  game.y = game.height - px(START_HEIGHT);
  game.stage = game.firstStage;
  game.act = game.isOriginal ? Act.waves : Act.title;
  game.continues = continuesAtStart(game);
  equipShip(game);
  if (game.isOriginal) awaitPlane(game);
  else resetDirector(game);
  return Fault.none;
}

/** The new game's handle, or 0 with the reason in `lastFault`. */
export function create(mode: Mode, difficulty: Difficulty, stage: i32, practice: bool, field: Field, seed: u32): usize {
  const game = allocateGame(mode, difficulty, stage, practice, field);
  if (game) reset(game, seed);
  return changetype<usize>(game);
}

/** The copy's handle, or 0 with the reason in `lastFault`. */
export function clone(source: ShooterGame): usize {
  const game = allocateGame(source.mode, source.difficulty, source.firstStage, source.practice, source.field);
  if (!game) return 0;
  game.copyBase(source);
  memory.copy(game.numbers, source.numbers, source.numberBytes);
  const pickupBytes = <usize>source.pickupCount * PICKUP_BYTES;
  memory.copy(changetype<usize>(game.pickup(0)), changetype<usize>(source.pickup(0)), pickupBytes);
  game.shots.copy(source.shots);
  game.hostile.copy(source.hostile);
  return changetype<usize>(game);
}

/** Also takes a game whose parts were only partly allocated. */
export function destroy(game: ShooterGame): void {
  release(game.targets);
  release(changetype<usize>(game.grid));
  release(changetype<usize>(game.planes));
  release(changetype<usize>(game.hostile));
  release(changetype<usize>(game.shots));
  game.releaseBase();
}
