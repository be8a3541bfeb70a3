// The pieces that options, levels and pictures list: their marks, their checks, and their words in the core's setup.

import * as v from "valibot";
import { PIECE_PAIR_SHIFT, PieceKind } from "../../../assembly/layout.ts";
import { fields, flag, listOf, oneOf, whole } from "../checks.ts";
import { OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";

/** A key opens the chest that has its `pair`. */
export type ListedPiece = Point &
  (
    | { readonly kind: "crate" | "mark" }
    | { readonly kind: "key" | "chest"; readonly pair: number }
    | { readonly kind: "stone"; readonly cracked?: boolean }
  );

/** In the order of `PieceKind`, from the key on. */
export const RULE_OF_PIECE = { key: "keys", chest: "keys", crate: "crates", mark: "crates", stone: "statues" } as const;
const KINDS = Object.keys(RULE_OF_PIECE) as ListedPiece["kind"][];

/** In the same order, and then a cracked stone. */
export const PIECE_MARKS = "()&_|:";

/** Its place in `PIECE_MARKS`, which replays store. */
export function indexOfPiece(piece: ListedPiece): number {
  return KINDS.indexOf(piece.kind) + Number(piece.kind === "stone" && piece.cracked === true);
}

export function markOf(piece: ListedPiece): string {
  return PIECE_MARKS[indexOfPiece(piece)];
}

export function pairOf(piece: ListedPiece): number {
  return ("pair" in piece && piece.pair) || 0;
}

/** `pair` is only for a key or a chest. */
export function pieceOf(mark: string, { x, y }: Point, pair: number): ListedPiece {
  const kind = KINDS[PIECE_MARKS.indexOf(mark)] ?? "stone";
  if (kind === "stone") return { x, y, kind, cracked: mark === ":" };
  return kind === "key" || kind === "chest" ? { x, y, kind, pair } : { x, y, kind };
}

/** The first key opens the first chest, and so on. */
export function pairInOrder(marks: readonly (Point & { readonly mark: string })[]): ListedPiece[] {
  const counts: Record<string, number> = {};
  return marks.map((drawn) => {
    counts[drawn.mark] = (counts[drawn.mark] ?? 0) + 1;
    return pieceOf(drawn.mark, drawn, counts[drawn.mark]);
  });
}

export function traitsOf(piece: ListedPiece): number {
  return (PieceKind.key + indexOfPiece(piece)) | (pairOf(piece) << PIECE_PAIR_SHIFT);
}

const coordinate = whole(0, LIMITS.snake.side - 1);
const common = { x: coordinate, y: coordinate, kind: oneOf(KINDS) };
const paired = fields({ ...common, pair: whole(1, LIMITS.snake.pieces) });
const stone = fields({ ...common, cracked: v.optional(flag) });
const plain = fields(common);

/** A valibot schema. It has no type here, so that the package's types need none of valibot's. */
export const PIECES_SCHEMA: unknown = listOf<unknown>(
  v.lazy((input) => {
    const kind = (input as Partial<ListedPiece> | null)?.kind;
    if (kind === "stone") return stone;
    return kind === "key" || kind === "chest" ? paired : plain;
  }),
  0,
  LIMITS.snake.pieces,
);

/** `refuse` makes the error, for a reader that knows where the piece stands in its file. */
export function checkPairs(
  pieces: readonly ListedPiece[],
  refuse = (_: Point, cause: string): Error => new OuroError(cause),
): void {
  const byPair = new Map<string, ListedPiece>();
  const locks = pieces.filter(pairOf);
  for (const piece of locks) byPair.set(piece.kind + pairOf(piece), piece);
  for (const piece of locks) {
    const { x, y, kind } = piece;
    const other = kind === "key" ? "chest" : "key";
    const subject = `the ${kind} at (${x}, ${y})`;
    if (!byPair.has(other + pairOf(piece))) throw refuse(piece, `${subject} has no ${other}`);
    if (byPair.get(kind + pairOf(piece)) !== piece) throw refuse(piece, `${subject} has the pair of another ${kind}`);
  }
}
