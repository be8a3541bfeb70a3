// Leads a stage through its acts: title, waves, warning, boss, clear, and then the next stage or the ending.

import { isWithin } from "../../core/snapshot";
import { clearStage, setAct } from "../actions";
import { Act, EnemyKind, Mode, PickupKind, STAGE_COUNT, TICKS_PER_SECOND } from "../layout";
import { ShooterGame } from "../state";
import { sendBoss } from "./bosses";
import { anyX, byField } from "./fields";
import { Squad, sendCarrier, sendSquad } from "./squads";
import { sendRows } from "./stages";

const TITLE_TICKS = 150;
const WARNING_TICKS = 180;
/** For the boss's explosion to die down. */
const AFTERMATH_TICKS = 100;
const CLEAR_TICKS = 210;

const BONUS_PER_STAGE = 5000;
const BONUS_PER_LIFE = 2000;
const BONUS_PER_BOMB = 500;

@unmanaged
class Director {
  /** The ship's weapon when last seen. It falls with a life. */
  weapon: i32;
  /** Since the boss and its escort left. */
  quietTicks: i32;
}

export function resetDirector(game: ShooterGame): void {
  game.notes<Director>().weapon = game.weapon;
}

export function hasValidDirector(game: ShooterGame): bool {
  const mostQuiet = game.playedAct === Act.boss ? AFTERMATH_TICKS - 1 : AFTERMATH_TICKS;
  return (
    isWithin(game.stage, 1, STAGE_COUNT) &&
    isWithin(game.wave, 0, LAST_COUNTED_WAVE) &&
    isWithin(game.notes<Director>().quietTicks, 0, mostQuiet)
  );
}

function hasFoes(game: ShooterGame): bool {
  for (let i = 0; i < game.enemyCount; i++) if (game.enemy(i).kind !== EnemyKind.carrier) return true;
  return false;
}

/** A carrier brings back the weapon level that a death took, so that one mistake does not lead to the next. */
function relieve(game: ShooterGame, director: Director): void {
  if (game.weapon < director.weapon) sendCarrier(game, PickupKind.weapon, anyX(game, byField(game, 200, 120)));
  director.weapon = game.weapon;
}

/** True once all the stage's waves have been sent. */
function sendWaves(game: ShooterGame, second: i32): bool {
  if (game.mode === Mode.campaign) return sendRows(game, second);
  if (second >= WAVES_PER_STAGE * WAVE_SECONDS) return true;
  if (second % WAVE_SECONDS === 0) sendWave(game);
  return false;
}

function clearBonus(game: ShooterGame): i32 {
  const bonus = BONUS_PER_STAGE * game.stage + BONUS_PER_LIFE * game.lives + BONUS_PER_BOMB * game.bombs;
  return bonus * (game.difficulty + 1);
}

function leaveStage(game: ShooterGame): void {
  if (game.mode === Mode.campaign && game.stage === STAGE_COUNT) {
    setAct(game, Act.ending);
  } else {
    game.stage = (game.stage % STAGE_COUNT) + 1;
    setAct(game, Act.title);
  }
}

/** Once a tick, after the ship has moved and before the enemies do. */
export function direct(game: ShooterGame): void {
  const director = game.notes<Director>();
  const ticks = game.actTicks;
  relieve(game, director);
  if (game.act === Act.title && ticks >= TITLE_TICKS) {
    setAct(game, Act.waves);
  } else if (game.act === Act.waves && ticks % TICKS_PER_SECOND === 1) {
    if (sendWaves(game, ticks / TICKS_PER_SECOND) && !hasFoes(game)) setAct(game, Act.warning);
  } else if (game.act === Act.warning && ticks >= WARNING_TICKS) {
    director.quietTicks = 0;
    setAct(game, Act.boss);
    sendBoss(game);
  } else if (game.act === Act.boss && !hasFoes(game)) {
    if (++director.quietTicks === AFTERMATH_TICKS) clearStage(game, clearBonus(game));
  } else if (game.act === Act.clear && ticks >= CLEAR_TICKS) {
    leaveStage(game);
  }
}

// Endless draws its waves from the seed: more squads, of more kinds, as the waves go on.

const WAVE_SECONDS = 7;
/** So many waves lie between two bosses. */
const WAVES_PER_STAGE = 8;

const LAST_COUNTED_WAVE = 1_000_000_000;
const MOST_SQUADS = 9;
const WAVES_PER_SQUAD = 8;
const SPREAD_TICKS = 360;
/** The smallest of each `Squad`; it may have up to half as many again. */
const SIZES = memory.data<u8>([5, 6, 3, 6, 3, 2, 1, 6, 4, 1, 2, 1]);

function anyLane(game: ShooterGame): i32 {
  return anyX(game, byField(game, 100, 90));
}

/** The last stage's scenery has no ground for turrets. */
function anySquad(game: ShooterGame, kinds: i32): Squad {
  const squad = <Squad>game.random.below(kinds);
  const needsGround = squad === Squad.turrets || squad === Squad.battery;
  return needsGround && game.stage === STAGE_COUNT ? Squad.divers : squad;
}

/** Two carriers a stage, and a third with a life in every third stage. */
function sendSupplies(game: ShooterGame): void {
  const place = game.wave % WAVES_PER_STAGE;
  if (place === 2) sendCarrier(game, PickupKind.weapon, anyLane(game));
  if (place === 6) sendCarrier(game, game.random.below(2) ? PickupKind.shield : PickupKind.bomb, anyLane(game));
  if (game.wave % (3 * WAVES_PER_STAGE) === 20) sendCarrier(game, PickupKind.life, anyLane(game));
}

function sendWave(game: ShooterGame): void {
  // Far beyond any game, the count steps back a stage instead of overflowing.
  game.wave += game.wave < LAST_COUNTED_WAVE ? 1 : 1 - WAVES_PER_STAGE;
  sendSupplies(game);
  const kinds = min(3 + game.wave / 2, <i32>Squad.weapon);
  const squads = min(2 + game.wave / WAVES_PER_SQUAD, MOST_SQUADS);
  for (let i = 0; i < squads; i++) {
    const squad = anySquad(game, kinds);
    const least = <i32>load<u8>(SIZES + squad);
    const count = least + <i32>game.random.below(least / 2 + 1);
    sendSquad(game, squad, anyLane(game), count, (i * SPREAD_TICKS) / squads);
  }
}
