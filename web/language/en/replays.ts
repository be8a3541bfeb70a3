import { number } from "./format.ts";

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const replays = {
  title: "Replay",
  checking: "Checking the replay…",
  open: "Open a replay",
  cannotOpen: (reason: string): string => `That replay cannot be opened: ${reason}.`,
  notHeld: "the replay was not part of its link, so open its file again",
  abandoned: "its check was called off",
  unreadable: "the file could not be read",
  snake: "Snake",
  seed: (seed: number): string => `Seed ${seed}`,
  fromStage: (stage: number): string => `From stage ${number(stage)}`,
  invulnerable: "Invulnerable practice",
  clock,
  time: "Time",
  final: "Final",
  timeOf: (ms: number, wholeMs: number): string => `${clock(ms)} of ${clock(wholeMs)}`,
  play: "Play",
  stepBack: "Step back",
  stepOn: "Step forward",
  speed: "Speed",
  times: (speed: number): string => `${number(speed)}×`,
  keysHint: "Space plays · ← → skip · comma and full stop step · ↑ ↓ set the speed",
  playOn: "Play on from here",
  practice: "Practice",
  practiceBrief: "Practice sets no record.",
  race: "Race",
  raceBrief: (score: number): string => `The ghost scored ${number(score)}.`,
  you: "You",
  ghost: "Ghost",
  verdicts: { won: "You beat the ghost!", lost: "The ghost wins", tied: "A dead heat" },
  sooner: "The scores are level, so the quicker finish wins.",
  share: {
    hint: "The link holds the whole game. Whoever opens it can watch it or race it.",
    tooLong: "This replay is too long for a link. Save it as a file, and send that.",
  },
};
