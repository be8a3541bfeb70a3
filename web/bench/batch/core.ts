import { createBatch } from "../../engine/index.ts";
import { type BatchPlayer, batchPlayer, SEED, SIDE, VISION } from "./player.ts";

export function openCoreBatch(games: number): BatchPlayer {
  return batchPlayer(games, createBatch({ count: games, width: SIDE, height: SIDE, vision: VISION, seed: SEED }));
}
