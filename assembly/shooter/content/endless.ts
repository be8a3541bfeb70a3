// Endless deals its waves from the seed: more squads, of more kinds, as the waves go on.

import { PickupKind, STAGE_COUNT } from "../layout";
import { ShooterGame } from "../state";
import { Squad, sendCarrier, sendSquad } from "./squads";

export const WAVE_SECONDS = 7;
/** So many waves lie between two bosses. */
export const WAVES_PER_STAGE = 8;

export const LAST_COUNTED_WAVE = 1_000_000_000;
const MOST_SQUADS = 9;
const WAVES_PER_SQUAD = 8;
const SPREAD_TICKS = 360;
/** The smallest of each `Squad`; it may have up to half as many again. */
const SIZES = memory.data<u8>([5, 6, 3, 6, 3, 2, 1, 6, 4, 1, 2, 1]);

function anyX(game: ShooterGame): i32 {
  return 100 + game.random.below(441);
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
  if (place === 2) sendCarrier(game, PickupKind.weapon, anyX(game));
  if (place === 6) sendCarrier(game, game.random.below(2) ? PickupKind.shield : PickupKind.bomb, anyX(game));
  if (game.wave % (3 * WAVES_PER_STAGE) === 20) sendCarrier(game, PickupKind.life, anyX(game));
}

export function sendWave(game: ShooterGame): void {
  // Far beyond any game, the count steps back a stage instead of overflowing.
  game.wave += game.wave < LAST_COUNTED_WAVE ? 1 : 1 - WAVES_PER_STAGE;
  sendSupplies(game);
  const kinds = min(3 + game.wave / 2, <i32>Squad.weapon);
  const squads = min(2 + game.wave / WAVES_PER_SQUAD, MOST_SQUADS);
  for (let i = 0; i < squads; i++) {
    const squad = anySquad(game, kinds);
    const least = <i32>load<u8>(SIZES + squad);
    const count = least + <i32>game.random.below(least / 2 + 1);
    sendSquad(game, squad, anyX(game), count, (i * SPREAD_TICKS) / squads);
  }
}
