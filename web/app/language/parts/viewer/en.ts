import { clock, formatsOf } from "../../formats.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

export const words = {
  replays: {
    watchEnd: "Replay",
    title: "Replay",
    checking: "Checking the replay…",
    open: "Open a replay",
    cannotOpen: (reason: string): string => `That replay cannot be opened: ${reason}.`,
    notHeld: "the replay was not part of its link, so open its file again",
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
    highest: "Highest",
    tick: (tick: number): string => `Tick ${number(tick)}`,
    scoreboard: "Scores. Choose a snake to follow it",
    snakeNumber: (index: number): string => `Snake ${number(index + 1)}`,
    wins: (name: string): string => `Winner: ${name}`,
    undecided: "No winner: the replay stops early",
    out: "Out",
    follow: "Follow",
    following: (name: string): string => `Following ${name}.`,
    followHint: (key: string): string => `${key} follows the next snake`,
    youSteer: (name: string): string => `You play as ${name}, against bots.`,
    tookOver: (tick: number, score: number): string =>
      `You took over at tick ${number(tick)}. The score then was ${number(score)}.`,
    resets: { snake: "A death resets the score.", shooter: "A continue resets the score." },
    highestCounts: "The highest score reached wins.",
    finalCounts: "The higher final score wins.",
    share: {
      title: "Share",
      hint: "The link holds the whole game. Whoever opens it can watch it or race it.",
      opensAt: (tick: number): string => `It opens at tick ${number(tick)}.`,
      tooLong: "This replay is too long for a link. Save it as a file, and send that.",
    },
  },
  /** Why a link that holds a level or a replay cannot be made or opened. Each is the reason within another sentence. */
  links: {
    payloads: { level: "level", replay: "replay" },
    altered: (payload: string): string => `the ${payload}’s link has been altered; ask for it again`,
    cutShort: (payload: string): string => `the ${payload}’s link is cut short; copy the whole of it`,
    newer: (payload: string): string => `the ${payload}’s link was made by a newer Ouro; reload the page or update it`,
    tooLong: (payload: string, most: number): string =>
      `the ${payload}’s link would pass the limit of ${number(most)} characters`,
    tooLarge: (payload: string, most: number): string =>
      `the ${payload}’s link holds more than the limit of ${number(most)} bytes`,
  },
};
