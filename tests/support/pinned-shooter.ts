// Any change to a stage, an enemy or a boss shows here. The commands are a formula, so the pilot is free to improve.

const [LEFT, RIGHT, FIRE, BOMB, FOCUS] = [4, 8, 16, 32, 64];

export const SHOOTER_COMMANDS = Array.from({ length: 60_000 }, (_, tick) => {
  const sideways = (tick + 40) % 160 < 80 ? LEFT : RIGHT;
  return sideways | FIRE | (tick % 640 < 160 ? FOCUS : 0) | (tick % 2500 === 2499 ? BOMB : 0);
});

export const PINNED_SHOOTERS = [
  ["campaign", "easy", "won", "a765b982a469d8a4"],
  ["campaign", "normal", "won", "4a3614b1f0e856fb"],
  ["campaign", "hard", "won", "3724e00a720b3f19"],
  ["endless", "normal", "running", "23c798a470b3419e"],
  ["original", "normal", "running", "b29e0859eab3a431"],
].map(([mode, difficulty, status, hash]) => ({ options: { mode, difficulty, seed: 7, practice: true }, status, hash }));
