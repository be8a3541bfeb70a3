// The campaign's two chapters, and which win opens which level. Levels are given by their index, from 0.

import { LEVEL_ORDER, starsOf } from "./progress.ts";

const FIRST_TWIST = 24;
/** The twists open once the first row of the map has taught the basics. */
const LAST_BASIC = 5;

const indices = [...LEVEL_ORDER.keys()];
export const CHAPTERS: readonly (readonly number[])[] = [indices.slice(0, FIRST_TWIST), indices.slice(FIRST_TWIST)];

export function isWon(index: number): boolean {
  return index in LEVEL_ORDER && starsOf(LEVEL_ORDER[index].id) > 0;
}

/** The earliest level whose win opens this one. A twist has two, and the harder does not bar the next twist. */
export function openerOf(index: number): number {
  if (index === FIRST_TWIST) return LAST_BASIC;
  return index > FIRST_TWIST && (index - FIRST_TWIST) % 2 === 0 ? index - 2 : index - 1;
}

/** A win always opens the next level, and a level that was won stays open wherever it is moved. */
export function isOpen(index: number): boolean {
  return index in LEVEL_ORDER && (index === 0 || [openerOf(index), index - 1, index].some(isWon));
}

export function endsChapter(index: number): boolean {
  return CHAPTERS.some((levels) => levels.at(-1) === index);
}

/** The level to offer: the first that is open and not won, in the latest chapter that has both a win and such a level. */
export function nextLevel(): number | undefined {
  const begun = CHAPTERS.filter((levels) => levels.some(isWon)).reverse();
  return [...begun, ...CHAPTERS].flat().find((index) => isOpen(index) && !isWon(index));
}
