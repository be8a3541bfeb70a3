// The sprites that the home screen shows too. The first load has these and no others.

import { ellipse, plated, TONES } from "./art.ts";

const { CORAL, CREAM, GLASS, GLINT, GOLD, IRON } = TONES;

export const HERO_WINGS = plated(23, 21, [
  [IRON, "M9-10h1v6H9z"],
  [GOLD, "M0-7 17-4Q22-2 20 2L4 6H0zM0 11 8 14Q10 17 7 17H0z"],
  [["#ee9c1c"], "M4 4 19 1 4 5.5z"],
  [CREAM, "M13-4.6 15-4.3V2L13 2.5z"],
]);

export const HERO_BODY = plated(7, 22, [
  [CREAM, ellipse(0, -16, 1.6, 2.6)],
  [["#ffdc73", "#c97a10"], "M0-15Q4.5-15 4.3-6 4 6 1 18H0z"],
  [["#ee9c1c"], "M0 8 1 11 0 18zM0-13H3V-12.5H0"],
  [GLASS, ellipse(0, -2, 2.2, 4.6)],
  [GLINT, ellipse(0, -3.8, 0.8, 1.6)],
]);

export const SCOUT = plated(18, 17, [
  [CORAL, "M0-3H12Q16-2 15 2 14 5 0 6zM0-13H6Q7-10 0-8z"],
  [["#fff6e0"], ellipse(10, 1, 1.5)],
  [["#ff9670", "#a8352a"], "M0-13Q3.5-4 3.7 9H0z"],
  [IRON, "M0 9H3.5Q3 12 0 12z"],
  [GLASS, ellipse(0, 2, 1.6, 3)],
]);
