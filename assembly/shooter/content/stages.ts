// The campaign. A row is: the second, the squad, its x in pixels, and how many fly in it.

import { ShooterGame } from "../state";
import { widthOf } from "./fields";
import { Squad, sendSquad } from "./squads";

/** Formations, met one at a time. */
// biome-ignore format: a table
const CORAL_SEA = memory.data<i32>([
  // Open water
   0, Squad.vee,      320,  5,
   3, Squad.hook,     140,  6,
   7, Squad.hook,     500,  6,
   9, Squad.weapon,   320,  1,
  12, Squad.vee,      180,  5,
  14, Squad.vee,      460,  5,
  // The first weavers and divers
  17, Squad.weavers,  200,  4,
  19, Squad.vee,      440,  3,
  21, Squad.weavers,  440,  4,
  23, Squad.vee,      200,  3,
  25, Squad.loop,       0,  8,
  28, Squad.vee,      500,  5,
  30, Squad.divers,   320,  3,
  33, Squad.shield,   220,  1,
  34, Squad.hook,     540,  6,
  // A breath, then a gunship
  37, Squad.turrets,  460,  2,
  41, Squad.gunships, 320,  1,
  44, Squad.hook,     100,  6,
  48, Squad.weapon,   420,  1,
  // All together
  52, Squad.loop,     640,  8,
  55, Squad.divers,   220,  3,
  58, Squad.vee,      440,  7,
  60, Squad.weavers,  160,  4,
  62, Squad.gunships, 420,  1,
  65, Squad.vee,      320,  9,
  70, Squad.boss,       0,  0,
]);

/** Guns on both walls, and divers down the middle. */
// biome-ignore format: a table
const RED_CANYON = memory.data<i32>([
  // The walls
   0, Squad.turrets,  120,  3,
   3, Squad.vee,      400,  5,
   6, Squad.turrets,  520,  3,
   9, Squad.vee,      240,  5,
  11, Squad.weapon,   320,  1,
  // Ambush
  14, Squad.divers,   320,  4,
  17, Squad.battery,  320,  3,
  20, Squad.hook,     540,  7,
  22, Squad.divers,   200,  4,
  25, Squad.turrets,  110,  3,
  26, Squad.turrets,  530,  3,
  29, Squad.vee,      320,  7,
  // A clearing
  34, Squad.bomb,     240,  1,
  36, Squad.loop,       0,  8,
  40, Squad.gunships, 440,  1,
  42, Squad.turrets,  140,  3,
  46, Squad.shield,   380,  1,
  // The narrows
  49, Squad.battery,  320,  4,
  52, Squad.divers,   440,  4,
  55, Squad.turrets,  200,  4,
  56, Squad.turrets,  440,  4,
  58, Squad.hook,      90,  7,
  61, Squad.divers,   320,  6,
  64, Squad.battery,  320,  4,
  66, Squad.vee,      320,  9,
  70, Squad.boss,       0,  0,
]);

/** Snowfall: slow rings and curtains to thread. */
// biome-ignore format: a table
const GLACIER = memory.data<i32>([
  // First flakes
   0, Squad.rings,    320,  1,
   4, Squad.bombers,    0,  5,
   8, Squad.vee,      460,  7,
  10, Squad.weapon,   240,  1,
  12, Squad.rings,    320,  2,
  16, Squad.bombers,  640,  6,
  // Spirals
  21, Squad.spirals,  320,  1,
  23, Squad.hook,     100,  7,
  26, Squad.hook,     540,  7,
  29, Squad.weavers,  160,  5,
  30, Squad.weavers,  480,  5,
  32, Squad.rings,    320,  1,
  // Stillness
  38, Squad.life,     320,  1,
  40, Squad.loop,     640,  8,
  43, Squad.wall,     320,  8,
  46, Squad.bomb,     440,  1,
  // Whiteout
  48, Squad.spirals,  320,  2,
  52, Squad.bombers,    0,  6,
  55, Squad.divers,   320,  4,
  58, Squad.rings,    320,  3,
  61, Squad.bombers,  640,  6,
  63, Squad.wall,     320,  9,
  65, Squad.rings,    320,  2,
  70, Squad.boss,       0,  0,
]);

/** Crossfire: gunships overhead, batteries on the roofs. */
// biome-ignore format: a table
const NIGHT_CITY = memory.data<i32>([
  // The outskirts
   0, Squad.wall,     320,  8,
   2, Squad.battery,  320,  3,
   5, Squad.gunships, 320,  2,
   9, Squad.weapon,   320,  1,
  11, Squad.loop,       0,  8,
  13, Squad.loop,     640,  8,
  // The patrol
  17, Squad.gunships, 140,  1,
  18, Squad.turrets,  520,  4,
  21, Squad.divers,   380,  5,
  24, Squad.gunships, 500,  1,
  25, Squad.turrets,  120,  4,
  28, Squad.bombers,    0,  6,
  30, Squad.wall,     320,  9,
  // Blackout
  35, Squad.shield,   220,  1,
  37, Squad.weavers,  440,  5,
  40, Squad.spirals,  200,  1,
  42, Squad.hook,     540,  8,
  45, Squad.bomb,     400,  1,
  // Downtown
  48, Squad.gunships, 320,  3,
  51, Squad.battery,  320,  4,
  55, Squad.divers,   320,  6,
  57, Squad.hook,      90,  8,
  59, Squad.rings,    320,  2,
  61, Squad.battery,  320,  5,
  63, Squad.gunships, 320,  2,
  65, Squad.wall,     320, 10,
  70, Squad.boss,       0,  0,
]);

/** No ground to stand on: the whole air force, in pincers. */
// biome-ignore format: a table
const ABOVE_THE_STORM = memory.data<i32>([
  // The vanguard
   0, Squad.vee,      320,  9,
   2, Squad.hook,      90,  8,
   2, Squad.hook,     550,  8,
   6, Squad.divers,   320,  6,
   8, Squad.weapon,   320,  1,
  10, Squad.spirals,  320,  2,
  13, Squad.loop,       0,  8,
  14, Squad.loop,     640,  8,
  // The squall
  18, Squad.gunships, 320,  3,
  21, Squad.bombers,    0,  6,
  22, Squad.bombers,  640,  6,
  26, Squad.divers,   320,  6,
  28, Squad.rings,    320,  3,
  31, Squad.wall,     320, 10,
  // The eye
  37, Squad.life,     240,  1,
  40, Squad.shield,   400,  1,
  42, Squad.vee,      320,  7,
  // The far wall
  45, Squad.weavers,  130,  5,
  45, Squad.weavers,  510,  5,
  47, Squad.spirals,  320,  1,
  50, Squad.divers,   320,  7,
  52, Squad.gunships, 320,  3,
  56, Squad.hook,      90,  8,
  56, Squad.hook,     550,  8,
  58, Squad.rings,    320,  2,
  60, Squad.spirals,  320,  2,
  62, Squad.divers,   320,  7,
  64, Squad.wall,     320, 10,
  66, Squad.bomb,     320,  1,
  70, Squad.boss,       0,  0,
]);

@unmanaged
class Row {
  second: i32;
  squad: Squad;
  x: i32;
  count: i32;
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
    sendSquad(
      game,
      row.squad,
      (row.x * widthOf(game)) / 640 - DRIFT + <i32>game.random.below(2 * DRIFT + 1),
      row.count,
    );
  }
  return second >= changetype<Row>(at).second;
}
