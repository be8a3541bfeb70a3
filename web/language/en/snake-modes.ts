import { number } from "./format.ts";

export const snakeModes = {
  title: "Modes",
  names: {
    feast: "Feast",
    rockery: "Rockery",
    mason: "Mason",
    warp: "Warp",
    blitz: "Blitz",
    zen: "Zen",
    chaos: "Chaos",
  },
  captions: {
    feast: "All eight foods",
    rockery: "Rocks, gold and ghosts",
    mason: "Each apple builds a wall",
    warp: "Portals and open edges",
    blitz: "One minute, five apples",
    zen: "Nothing can hurt you",
    chaos: "Everything at once",
  },
  mode: "Mode",
  plain: "Plain",
  mix: "Your own mix",
  switches: {
    specials: "Special foods",
    wrap: "Wrapping edges",
    obstacles: "Obstacles",
    walls: "A wall for each food",
    portals: "Portals",
    sprint: "Timed sprint",
    peaceful: "Peaceful",
  },
  unknownSwitch: (name: string): string => `there is no switch called “${name}”`,
  withRivals: "With rivals",
  inArena: "In the arena",
  legend: "The foods",
  foods: {
    apple: "Apple",
    gold: "Gold",
    fast: "Fast",
    slow: "Slow",
    shrink: "Shrink",
    flip: "Flip",
    ghost: "Ghost",
    poison: "Poison",
  },
  effects: {
    apple: "One point",
    gold: "Five points, if you hurry",
    fast: "Speeds the game up",
    slow: "Slows the game down",
    shrink: "Three segments shorter",
    flip: "Head and tail swap",
    ghost: "Pass through walls",
    poison: "Halves length and score",
  },
  seconds: (seconds: number): string => `${number(seconds)} s`,
  timeLeft: "Time",
  goal: "Goal",
  outOf: (have: number, need: number): string => `${number(have)} / ${number(need)}`,
  timeUp: "Time is up.",
  goalReached: "You reached the goal.",
  noRoom: "There is no room left to move.",
};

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

const HANDS = ["Arrows", "WASD", "IJKL", "GVBN or 8456"];
const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const rivals = {
  title: "Rivals",
  people: "People",
  bots: "Bots",
  strength: "Strength",
  strengths: { easy: "Easy", medium: "Medium", hard: "Hard" },
  target: "First to",
  board: "Board",
  openField: "Open field",
  you: "You",
  player: (index: number): string => `Player ${number(index + 1)}`,
  bot: (index: number): string =>
    SPECIES[index % SPECIES.length] + (index < SPECIES.length ? "" : ` ${Math.floor(index / SPECIES.length) + 1}`),
  keysOf: (index: number): string => HANDS[index],
  keysHint: (people: number): string =>
    HANDS.slice(0, people)
      .map((keys, index) => `${index + 1}: ${keys}`)
      .join(" · "),
  tooFew: "a match needs at least two snakes",
  roundsWon: "Rounds won",
  youWinRound: "You win the round",
  youWinMatch: "You win the match!",
  winsRound: (name: string): string => `${name} wins the round`,
  winsMatch: (name: string): string => `${name} wins the match!`,
  draw: "A draw",
  firstTo: (rounds: number): string => `First to ${number(rounds)}.`,
  nextRound: "Next round",
  rematch: "Rematch",
  arena: "Arena",
  leaders: "Leaders",
  place: (place: number, of: number): string => `You came ${number(place)} of ${number(of)}.`,
  backSoon: "Back in a moment",
};

export const autopilot = {
  title: "Autopilot",
  keysHint: "A direction takes over · Space hands back",
  touchHint: "A swipe takes over",
  takeOver: "Take over",
  handBack: "Hand back",
  times: (factor: number): string => `${number(factor)}×`,
  filled: "The board is full",
  stuck: "The autopilot found no way on.",
};
