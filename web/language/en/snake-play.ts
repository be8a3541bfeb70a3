import { number } from "./format.ts";

export const levelPlay = {
  numbered: (position: number, name: string): string => `${number(position)}. ${name}`,
  unnamed: "Level",
  noSuchLevel: (count: number): string => `the campaign has levels 1 to ${number(count)}`,
  complete: "Level complete",
  campaignComplete: "That was the last one!",
  stars: (stars: number): string => `${number(stars)} of 3 stars`,
  moves: "Moves",
  took: (moves: number): string => `${number(moves)} moves.`,
  nextStar: (moves: number): string => `The next star is at ${number(moves)} or fewer.`,
  next: "Next level",
  allLevels: "All levels",
  edit: "Edit a copy",
};

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const rivals = {
  people: "People",
  bots: "Bots",
  strength: "Strength",
  strengths: { easy: "Easy", medium: "Medium", hard: "Hard" },
  target: "First to",
  board: "Board",
  openField: "Open field",
  you: "You",
  bot: (index: number): string =>
    SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : ` ${Math.floor(index / SPECIES.length) + 1}`),
  keysHint: (controls: readonly string[]): string =>
    controls.map((each, index) => `${number(index + 1)}: ${each}`).join(" · "),
  tooFew: "a match needs at least two snakes",
  roundsWon: "Rounds won",
  youWinRound: "You win the round",
  youWinMatch: "You win the match!",
  winsRound: (name: string): string => `${name} wins the round`,
  winsMatch: (name: string): string => `${name} wins the match!`,
  draw: "A draw",
  byScore: "Time is up, so the scores decide.",
  byGoal: "The goal was reached.",
  firstTo: (rounds: number): string => `First to ${number(rounds)} takes the match.`,
  nextRound: "Next round",
  rematch: "Rematch",
  leaders: "Leaders",
  place: (place: number, of: number): string => `You came ${number(place)} of ${number(of)}.`,
  backSoon: "Back in a moment",
};

export const autopilot = {
  keysHint: "A direction takes over · Space hands back",
  touchHint: "A swipe takes over",
  takeOver: "Take over",
  handBack: "Hand back",
  times: (factor: number): string => `${number(factor)}×`,
  filled: "The board is full",
  stuck: "The autopilot found no way on.",
};
