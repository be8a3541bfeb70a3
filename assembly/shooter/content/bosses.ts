// A boss's entrance, its flight, its phases and its end. What it fires is in patterns.ts.

import { isWithin } from "../../core/snapshot";
import { addScore, clearHostileBullets, spawnEnemy } from "../actions";
import { clamp, px } from "../geometry";
import { Act, BossName, EnemyKind, FIXED_ONE, TICKS_PER_SECOND } from "../layout";
import { Enemy, EnemyFlag, ShooterGame } from "../state";
import { byField } from "./fields";
import { toughened } from "./guns";
import { firePattern, swing } from "./patterns";

/** The health of one phase, by `BossName`. */
const HEALTHS = memory.data<i16>([680, 800, 900, 1100, 950]);
/** How far it sways from the middle, in pixels: a row for each boss, a column for each phase on each field. */
// biome-ignore format: a table
const SWAYS = memory.data<u8>([
  // Wide              Upright
  110, 190,  60,  0,   70, 110, 40,  0,
  120,   0,  80,  0,   80,   0, 50,  0,
   70,  30, 100,  0,   50,  20, 70,  0,
  130,  50, 110,  0,   80,  30, 70,  0,
   60, 120,  30, 50,   40,  80, 15, 30,
]);
const SWAY_TICKS = 520;
const FASTEST = 2 * FIXED_ONE;
const STALKING_SPEED = FIXED_ONE;

const ENTRANCE_TICKS = 130;
const RECOVERY_TICKS = 70;
/** Then the next phase begins unpaid, or after the last the boss flees, so that no game can stall. */
const PHASE_TICKS = 25 * TICKS_PER_SECOND;
/** By then, one tick takes a fleeing boss off the field from anywhere on it. */
const LONGEST_FLIGHT = 1 << 14;
const SCORE_PER_STAGE = 5000;
const SCORE_PER_SECOND_LEFT = 200;
const SCORE_PER_BULLET = 10;

/** A boss's notes. */
@unmanaged
class Fight {
  /** Ticks of this phase. Below 0 the boss neither fires nor takes harm. */
  clock: i32;
}

function phasesOf(name: BossName): i32 {
  return name === BossName.ouroboros ? 4 : 3;
}

export function isValidBoss(game: ShooterGame, boss: Enemy): bool {
  return (
    game.playedAct === Act.boss &&
    game.bossName === game.stage - 1 &&
    game.bossPhases === phasesOf(game.bossName) &&
    isWithin(game.bossPhase, 1, game.bossPhases) &&
    isWithin(boss.notes<Fight>().clock, -ENTRANCE_TICKS, PHASE_TICKS + LONGEST_FLIGHT) &&
    boss.y < game.height
  );
}

export function sendBoss(game: ShooterGame): void {
  game.bossName = <BossName>(game.stage - 1);
  game.bossPhase = 1;
  game.bossPhases = phasesOf(game.bossName);
  const health = toughened(game, load<i16>(HEALTHS + game.bossName * 2));
  const boss = spawnEnemy(game, EnemyKind.boss, game.width / 2, px(-80), health, SCORE_PER_STAGE * game.stage);
  if (boss) boss.notes<Fight>().clock = -ENTRANCE_TICKS;
}

function steer(game: ShooterGame, boss: Enemy): void {
  if (game.bossName === BossName.scorpion && game.bossPhase === 2) {
    boss.x += clamp((clamp(game.x, px(90), game.width - px(90)) - boss.x) / 32, -STALKING_SPEED, STALKING_SPEED);
  } else {
    const sway = px(load<u8>(SWAYS + game.bossName * 8 + game.field * 4 + game.bossPhase - 1));
    boss.x += clamp((game.width / 2 + swing(boss.age, SWAY_TICKS, sway) - boss.x) / 24, -FASTEST, FASTEST);
  }
  const station = px(byField(game, 110, 170));
  boss.y += min((station + swing(boss.age, SWAY_TICKS / 2, px(12)) - boss.y) / 24, FASTEST);
}

function flee(game: ShooterGame, boss: Enemy, ticks: i32): void {
  if (ticks === 0) clearHostileBullets(game);
  boss.y -= (ticks * FIXED_ONE) / 16;
  if (!game.isNearField(boss, px(48))) boss.flags |= EnemyFlag.gone;
}

export function flyBoss(game: ShooterGame, boss: Enemy): void {
  const clock = ++boss.notes<Fight>().clock;
  if (clock < 0 || clock >= PHASE_TICKS) boss.flags |= EnemyFlag.invulnerable;
  else boss.flags &= ~EnemyFlag.invulnerable;

  if (clock < PHASE_TICKS) {
    steer(game, boss);
    if (clock >= 0) firePattern(game, boss, clock);
  } else if (game.bossPhase < game.bossPhases) {
    boss.health = 0;
  } else {
    flee(game, boss, clock - PHASE_TICKS);
  }
}

/** Pays for the phase that has ended, and begins the next. True if it was the last. */
export function endPhase(game: ShooterGame, boss: Enemy): bool {
  const fight = boss.notes<Fight>();
  const ticksLeft = PHASE_TICKS - fight.clock;
  const bullets = clearHostileBullets(game);
  if (ticksLeft > 0)
    addScore(game, (ticksLeft / TICKS_PER_SECOND) * SCORE_PER_SECOND_LEFT + bullets * SCORE_PER_BULLET);
  if (game.bossPhase === game.bossPhases) return true;
  game.bossPhase++;
  boss.health = boss.fullHealth;
  fight.clock = -RECOVERY_TICKS;
  return false;
}
