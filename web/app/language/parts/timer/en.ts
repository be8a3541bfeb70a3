import { clock, formatsOf, splitLead, splitTime } from "../../formats.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "games", arena: "snakes", storm: "bullets" };

const size = (scenario: string, amount: number): string =>
  scenario in COUNTED ? `${number(amount)} ${COUNTED[scenario]}` : board(amount);

const presets = { standard: "Standard", classic: "Classic", wide: "Wide", box: "Box", neon: "Neon" };

const counted = (count: number, noun: string): string =>
  `${number(count)} ${plural(count, { one: noun, other: `${noun}s` })}`;

const PARTS: Readonly<Record<string, string>> = {
  preferences: "general settings",
  keys: "keys",
  snake: "Snake settings",
  shooter: "shooter settings",
  bests: "best scores",
  campaign: "stars",
  looks: "looks",
  feats: "earned looks",
  "removed-levels": "removed levels",
  mix: "your own mix",
  bench: "benchmark runs",
  draft: "the editor’s draft",
  game: "unfinished games",
};

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const words = {
  records: {
    title: "Records",
    newerHere:
      "A newer Ouro has stored data in this browser, and it is left as it is. Reload to update; until then some new settings and scores are not stored.",
    none: "Play a game, and your best will be here to watch again.",
    games: "Games",
    wins: "Wins",
    points: "Points",
    time: "Time played",
    date,
    duration: (ms: number): string => {
      const seconds = Math.round(ms / 1000);
      const minutes = Math.floor(seconds / 60);
      if (minutes >= 60) return `${number(Math.floor(minutes / 60))} h ${minutes % 60} min`;
      return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
    },
    moves: (moves: number): string => counted(moves, "move"),
    foods: (foods: number): string => counted(foods, "food"),
    pace: (tickMs: number): string => `${decimal(1000 / tickMs, 1)} moves a second`,
    fromStage: (stage: string): string => `from stage ${stage}`,
    snake: "Snake",
    other: "Other games",
    showAll: (count: number): string => `Show all ${number(count)}`,
    watch: "Watch",
    noReplay: "No replay",
    replayOf: (score: number): string => `replay of ${number(score)}`,
    deletion: {
      label: "Delete",
      question: "Delete this record?",
      loses: (record: string): string => `${record}. Its best score and its replay are deleted for good.`,
      failed: "This browser did not let the record be deleted.",
    },
    leftOut: {
      part: (name: string): string => (Object.hasOwn(PARTS, name) ? PARTS[name] : name),
      newer: (parts: string): string =>
        `A newer Ouro stored data that this one can neither show nor export: ${parts}. Reload to update.`,
      unreadable: (parts: string): string =>
        `Some stored data is damaged: ${parts}. The damaged part stays in this browser, but is neither shown nor exported.`,
    },
    file: {
      title: "Your data",
      hint: "One file holds your records, settings, stars and levels, but no unfinished games. An import adds to what is here.",
      export: "Export",
      import: "Import",
      importing: "Importing…",
      imported: "Imported. Nothing that was here is lost.",
      unproven: (count: number, first: string): string =>
        `Imported, but for ${counted(count, "record")} that the file’s replays do not bear out (${first}${count > 1 ? ", …" : ""}). What was here stays.`,
      notStored: "this browser’s storage is full or blocked",
      newerHere: "a newer Ouro has stored data in this browser; reload the page",
      refused: (reason: string): string => `Nothing was imported: ${reason}.`,
      tooLarge: (mebibytes: number): string => `the file is larger than the limit of ${mebibytes} MiB`,
      overLimit: "Saved, but the file is too large to be imported again.",
      unreadable: "the file could not be read",
      garbled: (wanted: string): string =>
        `Imported, but some names have lost characters. If you edited the file, save it as ${wanted}.`,
      otherEncoding: (wanted: string): string =>
        `the file is damaged, or is not text in ${wanted}; if it is an export, save it as ${wanted}`,
      foreign: "the file is not an export from Ouro",
      cutShort: "the file is cut short",
      broken: "the file is no longer valid JSON",
      newer: "the file was made by a newer Ouro; reload the page or update it",
      damaged: (part: string): string => `the file’s “${part}” is damaged`,
      badReplay: (key: string, reason: string): string => `in the record “${key}”, ${reason}`,
    },
  },
  speedrun: {
    title: "Speedrun timer",
    splits: "Speedrun splits",
    apples: (apples: number): string => counted(apples, "apple"),
    allApples: "All apples",
    all: "All",
    time: splitTime,
    lead: splitLead,
  },
  daily: {
    title: "Daily",
    caption: "The same games for everyone, new at midnight UTC.",
    day: (day: string): string => date(day, "UTC"),
    kinds: { snake: "Daily Snake", shooter: "Daily Shooter" },
    unknown: "the daily games are “snake” and “shooter”",
    notPlayed: "No score yet today",
    streak: (days: number): string => `${number(days)}-day streak`,
    result: "Result",
    summary: (title: string, day: string, score: number): string => `Ouro ${title} ${day}: ${counted(score, "point")}`,
    copy: "Copy result",
    copied: "Copied",
    copyByHand: "Copy the selected text",
  },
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
    snakeNumber: (index: number): string => `Snake ${number(index)}`,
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
};
