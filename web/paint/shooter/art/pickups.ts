// Told apart by shape first and colour second.

import type { PickupKind } from "../../../engine/shooter/names.ts";
import { type Art, CORAL, CREAM, GOLD, plated } from "./plates.ts";
import { AZURE, flat, MINT, SILVER } from "./tones.ts";

export const PICKUPS: Record<PickupKind, Art> = {
  weapon: plated(
    [15, 16],
    [
      [GOLD, "M0-13 12.5 0 0 13z"],
      [["#6b3d06"], "M0-6.5 4.5-2V-.8L0-4.5zM0-.5 4.5 4V5.2L0 1.5z"],
    ],
  ),
  shield: plated(
    [13, 15],
    [
      [CREAM, "M0-12Q5-9 10-9 11 6 0 12z"],
      [flat(AZURE), "M0-8.5Q4-6.5 7-6.5 7 4 0 8.5z"],
      [["#c9f3ff"], "M0-4 2.5-.5 0 3.5z"],
    ],
  ),
  bomb: plated(
    [11, 17],
    [
      [SILVER, "M0-4 6.5-9V-14L2-11H0z"],
      [CORAL, "M0-10Q7-5 7 4 7 12 0 13.5z"],
      [flat(CREAM), "M0 2H6.8V4.5H0z"],
      [flat(SILVER), "M0-14H.3V-7H0z"],
    ],
  ),
  life: plated(
    [15, 15],
    [
      [MINT, "M0-5C3-14 13-10 11.5-2 10.5 3 4 8 0 11z"],
      [flat(CREAM), "M0-2H.6V5H0zM0 1H3.4V2H0z"],
    ],
  ),
};
