// The shooter's part in core/journal.ts. A tick visits every enemy and bullet anyway, so the frame is the whole state.

import { popFrame, pushFrame, trimJournal } from "../core/journal";
import { cursorAt, Pass } from "../core/snapshot";
import { Fault } from "../layout";
import { transfer } from "./snapshot";
import { ShooterGame } from "./state";

export function mark(game: ShooterGame): Fault {
  const size = cursorAt(Pass.measure, 0);
  transfer(game, size);
  const cursor = pushFrame(game, <u32>size.at);
  if (!cursor) return Fault.outOfMemory;
  transfer(game, cursor);
  return Fault.none;
}

/** Ends look-aheads until `depth` are left. */
export function rewind(game: ShooterGame, depth: u32): void {
  while (game.depth > depth) transfer(game, popFrame(game));
  trimJournal(game);
}
