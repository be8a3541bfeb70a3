// How a bot has its own state put back with the game, when a look-ahead ends.

import { Game } from "./game";
import { release, retain } from "./heap";
import { NOTE_BYTES, popBytes, pushNote, reserve } from "./journal";
import { cursorAt, Pass } from "./snapshot";

function restoreBytes(game: Game, at: usize, bytes: u32): void {
  cursorAt(Pass.load, popBytes(game, bytes)).transfer(at, bytes);
}

function letGo(_game: Game, block: usize, _value: u32): void {
  release(block);
}

/**
 * Has `bytes` from `at` put back with the game. They lie in the allocation `block`, which lasts
 * until then even if it is released. False when memory has run out.
 */
export function keep(game: Game, block: usize, at: usize, bytes: u32): bool {
  if (!reserve(game, bytes + 2 * NOTE_BYTES)) return false;
  retain(block);
  pushNote(game, letGo.index, block, 0);
  cursorAt(Pass.save, game.journal + game.journalUsed).transfer(at, bytes);
  game.journalUsed += bytes;
  pushNote(game, restoreBytes.index, at, bytes);
  return true;
}
