// A level's pieces: their pair numbers in a file, and the rules that they need.

import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { checkPairs, type ListedPiece, pairInOrder, pairOf, RULE_OF_PIECE } from "../snake/listed-pieces.ts";
import { findConflict, type SnakeRules } from "../snake/rules.ts";
import { errorAt, type Place, placeOf, type Row } from "./source.ts";

/** What the headers `key-pairs` and `chest-pairs` say: a number for each, in reading order. */
export type PairLists = Partial<Record<"key" | "chest", { readonly pairs: readonly number[]; readonly place: Place }>>;

/** Throws unless each key has its chest, and each piece can have its rule. */
export function checkPieces(
  pieces: readonly ListedPiece[],
  rules: SnakeRules,
  refuse: (at: Point, cause: string) => Error,
): void {
  checkPairs(pieces, refuse);
  for (const piece of new Map(pieces.map((each) => [each.kind, each])).values()) {
    const rule = RULE_OF_PIECE[piece.kind];
    const needs = `a ${piece.kind} needs the switch ${rule}`;
    if (rules[rule] === false) throw refuse(piece, `${needs}, which is off`);
    const conflict = findConflict({ ...rules, [rule]: true });
    if (conflict) throw refuse(piece, `${needs}, and ${conflict}`);
  }
}

/** `rows` are the map in which the marks were found. */
export function readPieces(
  marks: readonly (Point & { readonly mark: string })[],
  rows: readonly Row[],
  lists: PairLists,
  rules: SnakeRules,
): ListedPiece[] {
  const refuse = ({ x, y }: Point, cause: string): Error => errorAt(placeOf(rows[y], x), cause);
  const extra = marks.at(LIMITS.snake.pieces);
  if (extra) throw refuse(extra, `a level has at most ${LIMITS.snake.pieces} pieces`);
  const inOrder = pairInOrder(marks);
  for (const [kind, { pairs, place }] of Object.entries(lists)) {
    const drawn = inOrder.filter((piece) => piece.kind === kind).length;
    if (drawn !== pairs.length) {
      throw errorAt(place, `${kind}-pairs must have a number for each ${kind}: ${drawn}, not ${pairs.length}`);
    }
  }
  const pieces = inOrder.map((piece) =>
    "pair" in piece ? { ...piece, pair: lists[piece.kind]?.pairs[piece.pair - 1] ?? piece.pair } : piece,
  );
  checkPieces(pieces, rules, refuse);
  return pieces;
}

/** The value of a header, unless the numbers count up in reading order and so go without saying. */
export function writePairs(pieces: readonly ListedPiece[], kind: keyof PairLists): string | undefined {
  const pairs = pieces
    .filter((piece) => piece.kind === kind)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(pairOf);
  return pairs.every((pair, index) => pair === index + 1) ? undefined : pairs.join(" ");
}
