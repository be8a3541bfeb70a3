// Any change to a stage, an enemy or a boss shows here. The commands are a formula, so the pilot is free to improve.

import { expect, test } from "vitest";
import { Button, createShooter } from "../../../web/engine/index.ts";

const COMMANDS = Uint8Array.from({ length: 60_000 }, (_, tick) => {
  const sideways = (tick + 40) % 160 < 80 ? Button.left : Button.right;
  return sideways | Button.fire | (tick % 640 < 160 ? Button.focus : 0) | (tick % 2500 === 2499 ? Button.bomb : 0);
});

test.each([
  ["campaign", "easy", "won", "a765b982a469d8a4"],
  ["campaign", "normal", "won", "4a3614b1f0e856fb"],
  ["campaign", "hard", "won", "3724e00a720b3f19"],
  ["endless", "normal", "running", "23c798a470b3419e"],
])("%s on %s gives its pinned hash", (mode, difficulty, status, hash) => {
  const game = createShooter({ mode, difficulty, seed: 7, practice: true });
  game.run(COMMANDS);
  expect([game.status, game.hash()]).toEqual([status, hash]);
});
