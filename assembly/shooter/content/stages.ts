// The campaign. A row is: the second, the squad, its x in pixels and how many fly in it on the wide field, and then
// the same two on the upright field.

import { ShooterGame } from "../state";
import { byField } from "./fields";
import { Squad, sendSquad } from "./squads";

/** Formations, met one at a time. */
// biome-ignore format: a table
const CORAL_SEA = memory.data<i32>([
  // Open water
   0, Squad.vee,      320,  5,   200, 5,
   3, Squad.hook,     140,  6,    80, 5,
   7, Squad.hook,     500,  6,   320, 5,
   9, Squad.weapon,   320,  1,   200, 1,
  12, Squad.vee,      180,  5,   120, 5,
  14, Squad.vee,      460,  5,   280, 5,
  // The first weavers and divers
  17, Squad.weavers,  200,  4,   130, 4,
  19, Squad.vee,      440,  3,   290, 3,
  21, Squad.weavers,  440,  4,   270, 4,
  23, Squad.vee,      200,  3,   110, 3,
  25, Squad.loop,       0,  8,     0, 7,
  28, Squad.vee,      500,  5,   290, 5,
  30, Squad.divers,   320,  3,   200, 3,
  33, Squad.shield,   220,  1,   140, 1,
  34, Squad.hook,     540,  6,   340, 5,
  // A breath, then a gunship
  37, Squad.turrets,  460,  2,   290, 2,
  41, Squad.gunships, 320,  1,   200, 1,
  44, Squad.hook,     100,  6,    60, 5,
  48, Squad.weapon,   420,  1,   260, 1,
  // All together
  52, Squad.loop,     640,  8,   400, 7,
  55, Squad.divers,   220,  3,   140, 3,
  58, Squad.vee,      440,  7,   260, 5,
  60, Squad.weavers,  160,  4,   110, 4,
  62, Squad.gunships, 420,  1,   260, 1,
  65, Squad.vee,      320,  9,   200, 9,
  70, Squad.boss,       0,  0,     0, 0,
]);

/** Guns on both walls, and divers down the middle. */
// biome-ignore format: a table
const RED_CANYON = memory.data<i32>([
  // The walls
   0, Squad.turrets,  120,  3,    70, 3,
   3, Squad.vee,      400,  5,   250, 5,
   6, Squad.turrets,  520,  3,   330, 3,
   9, Squad.vee,      240,  5,   150, 5,
  11, Squad.weapon,   320,  1,   200, 1,
  // Ambush
  14, Squad.divers,   320,  4,   200, 4,
  17, Squad.battery,  320,  3,   200, 3,
  20, Squad.hook,     540,  7,   340, 6,
  22, Squad.divers,   200,  4,   140, 3,
  25, Squad.turrets,  110,  3,    70, 3,
  26, Squad.turrets,  530,  3,   330, 3,
  29, Squad.vee,      320,  7,   200, 7,
  // A clearing
  34, Squad.bomb,     240,  1,   150, 1,
  36, Squad.loop,       0,  8,     0, 7,
  40, Squad.gunships, 440,  1,   270, 1,
  42, Squad.turrets,  140,  3,    80, 3,
  46, Squad.shield,   380,  1,   240, 1,
  // The narrows
  49, Squad.battery,  320,  4,   200, 3,
  52, Squad.divers,   440,  4,   260, 3,
  55, Squad.turrets,  200,  4,   120, 3,
  56, Squad.turrets,  440,  4,   280, 3,
  58, Squad.hook,      90,  7,    60, 6,
  61, Squad.divers,   320,  6,   200, 5,
  64, Squad.battery,  320,  4,   200, 4,
  66, Squad.vee,      320,  9,   200, 9,
  70, Squad.boss,       0,  0,     0, 0,
]);

/** Snowfall: slow rings and curtains to thread. */
// biome-ignore format: a table
const GLACIER = memory.data<i32>([
  // First flakes
   0, Squad.rings,    320,  1,   200, 1,
   4, Squad.bombers,    0,  5,     0, 4,
   8, Squad.vee,      460,  7,   270, 5,
  10, Squad.weapon,   240,  1,   150, 1,
  12, Squad.rings,    320,  2,   200, 2,
  16, Squad.bombers,  640,  6,   400, 5,
  // Spirals
  21, Squad.spirals,  320,  1,   200, 1,
  23, Squad.hook,     100,  7,    60, 6,
  26, Squad.hook,     540,  7,   340, 6,
  29, Squad.weavers,  160,  5,   110, 4,
  30, Squad.weavers,  480,  5,   290, 4,
  32, Squad.rings,    320,  1,   200, 1,
  // Stillness
  38, Squad.life,     320,  1,   200, 1,
  40, Squad.loop,     640,  8,   400, 7,
  43, Squad.wall,     320,  8,   200, 6,
  46, Squad.bomb,     440,  1,   270, 1,
  // Whiteout
  48, Squad.spirals,  320,  2,   200, 2,
  52, Squad.bombers,    0,  6,     0, 5,
  55, Squad.divers,   320,  4,   200, 4,
  58, Squad.rings,    320,  3,   200, 2,
  61, Squad.bombers,  640,  6,   400, 5,
  63, Squad.wall,     320,  9,   200, 7,
  65, Squad.rings,    320,  2,   200, 2,
  70, Squad.boss,       0,  0,     0, 0,
]);

/** Crossfire: gunships overhead, batteries on the roofs. */
// biome-ignore format: a table
const NIGHT_CITY = memory.data<i32>([
  // The outskirts
   0, Squad.wall,     320,  8,   200, 6,
   2, Squad.battery,  320,  3,   200, 3,
   5, Squad.gunships, 320,  2,   200, 2,
   9, Squad.weapon,   320,  1,   200, 1,
  11, Squad.loop,       0,  8,     0, 7,
  13, Squad.loop,     640,  8,   400, 7,
  // The patrol
  17, Squad.gunships, 140,  1,   100, 1,
  18, Squad.turrets,  520,  4,   320, 3,
  21, Squad.divers,   380,  5,   230, 4,
  24, Squad.gunships, 500,  1,   300, 1,
  25, Squad.turrets,  120,  4,    80, 3,
  28, Squad.bombers,    0,  6,     0, 5,
  30, Squad.wall,     320,  9,   200, 7,
  // Blackout
  35, Squad.shield,   220,  1,   140, 1,
  37, Squad.weavers,  440,  5,   280, 4,
  40, Squad.spirals,  200,  1,   130, 1,
  42, Squad.hook,     540,  8,   340, 7,
  45, Squad.bomb,     400,  1,   250, 1,
  // Downtown
  48, Squad.gunships, 320,  3,   200, 3,
  51, Squad.battery,  320,  4,   200, 3,
  55, Squad.divers,   320,  6,   200, 5,
  57, Squad.hook,      90,  8,    60, 7,
  59, Squad.rings,    320,  2,   200, 2,
  61, Squad.battery,  320,  5,   200, 4,
  63, Squad.gunships, 320,  2,   200, 2,
  65, Squad.wall,     320, 10,   200, 7,
  70, Squad.boss,       0,  0,     0, 0,
]);

/** No ground to stand on: the whole air force, in pincers. */
// biome-ignore format: a table
const ABOVE_THE_STORM = memory.data<i32>([
  // The vanguard
   0, Squad.vee,      320,  9,   200, 9,
   2, Squad.hook,      90,  8,    60, 6,
   2, Squad.hook,     550,  8,   340, 6,
   6, Squad.divers,   320,  6,   200, 5,
   8, Squad.weapon,   320,  1,   200, 1,
  10, Squad.spirals,  320,  2,   200, 2,
  13, Squad.loop,       0,  8,     0, 7,
  14, Squad.loop,     640,  8,   400, 7,
  // The squall
  18, Squad.gunships, 320,  3,   200, 3,
  21, Squad.bombers,    0,  6,     0, 5,
  22, Squad.bombers,  640,  6,   400, 5,
  26, Squad.divers,   320,  6,   200, 5,
  28, Squad.rings,    320,  3,   200, 2,
  31, Squad.wall,     320, 10,   200, 7,
  // The eye
  37, Squad.life,     240,  1,   150, 1,
  40, Squad.shield,   400,  1,   250, 1,
  42, Squad.vee,      320,  7,   200, 7,
  // The far wall
  45, Squad.weavers,  130,  5,   110, 4,
  45, Squad.weavers,  510,  5,   290, 4,
  47, Squad.spirals,  320,  1,   200, 1,
  50, Squad.divers,   320,  7,   200, 6,
  52, Squad.gunships, 320,  3,   200, 3,
  56, Squad.hook,      90,  8,    60, 6,
  56, Squad.hook,     550,  8,   340, 6,
  58, Squad.rings,    320,  2,   200, 2,
  60, Squad.spirals,  320,  2,   200, 2,
  62, Squad.divers,   320,  7,   200, 6,
  64, Squad.wall,     320, 10,   200, 7,
  66, Squad.bomb,     320,  1,   200, 1,
  70, Squad.boss,       0,  0,     0, 0,
]);

@unmanaged
class Row {
  second: i32;
  squad: Squad;
  wideX: i32;
  wideCount: i32;
  uprightX: i32;
  uprightCount: i32;
}

/** The seed moves each squad by up to this many pixels: a stage can be learnt, but not played blind. */
const DRIFT = 16;

function tableOf(stage: i32): usize {
  if (stage === 1) return CORAL_SEA;
  if (stage === 2) return RED_CANYON;
  if (stage === 3) return GLACIER;
  return stage === 4 ? NIGHT_CITY : ABOVE_THE_STORM;
}

/** Sends the squads of one second of the stage. True once it is time for the boss. */
export function sendRows(game: ShooterGame, second: i32): bool {
  let at = tableOf(game.stage);
  for (; changetype<Row>(at).squad !== Squad.boss; at += offsetof<Row>()) {
    const row = changetype<Row>(at);
    if (row.second !== second) continue;
    const x = byField(game, row.wideX, row.uprightX) - DRIFT + <i32>game.random.below(2 * DRIFT + 1);
    sendSquad(game, row.squad, x, byField(game, row.wideCount, row.uprightCount));
  }
  return second >= changetype<Row>(at).second;
}
