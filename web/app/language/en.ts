import { clock, formatsOf } from "./formats.ts";
import { words as cards } from "./parts/cards/en.ts";
import { words as editor } from "./parts/editor/en.ts";
import { words as online } from "./parts/online/en.ts";
import { words as records } from "./parts/records/en.ts";
import { words as runs } from "./parts/runs/en.ts";
import { words as seats } from "./parts/seats/en.ts";
import { words as viewer } from "./parts/viewer/en.ts";

const { number, decimal, compact, percent } = formatsOf("en");
// Dates and lists are British, as the spelling is. Its compact numbers are not: "1.2m" reads as metres.
const { date, dateAndTime, list, plural } = formatsOf("en-GB");

const board = (side: number): string => `${number(side)}²`;

const COUNTED: Readonly<Record<string, string>> = { batch: "games", arena: "snakes", storm: "bullets" };

const size = (scenario: string, amount: number): string =>
  scenario in COUNTED ? `${number(amount)} ${COUNTED[scenario]}` : board(amount);

export const catalogue = {
  number,
  decimal,
  list,
  /** Not every language puts a space between them. */
  sentences: (all: readonly string[]): string => all.join(" "),
  name: "Ouro",
  /** The document's title on any screen but home. */
  title: (screen: string): string => `${screen} · Ouro`,
  tagline: "Eat, grow, and mind your tail.",
  loading: "Loading…",
  access: { highContrast: "High contrast", reducedMotion: "Reduce motion" },
  keys: { space: "Space", escape: "Esc" },
  ...runs,
  ...cards,
  ...editor,
  ...seats,
  ...viewer,
  ...records,
  ...online,
  bench: {
    title: "Benchmark",
    intro:
      "Race Ouro’s WebAssembly core against JavaScript on this device. All play the same moves and must end on the same board.",
    run: "Run",
    stop: "Stop",
    board,
    size,
    options: {
      title: "What to measure",
      scenarios: "Scenarios",
      sizes: "Boards",
      time: "Time each",
      seconds: (ms: number): string => `${ms / 1000} s`,
      hint: "The two largest boards need gigabytes of memory.",
    },
    scenarios: {
      rows: { name: "Rows", about: "A snake that covers half the board sweeps its rows." },
      columns: {
        name: "Columns",
        about: "A snake that covers half the board sweeps its columns, and misses the cache.",
      },
      game: { name: "Whole game", about: "A whole game along a cycle, up to the win. Small boards only." },
      food: { name: "Last foods", about: "Placing the last foods on a nearly full board, by the tail." },
      count: { name: "Far foods", about: "Placing the last foods away from the tail, by counting the whole board." },
      step: { name: "Single ticks", about: "A half-full board, with one call for each tick." },
      snapshot: { name: "Snapshots", about: "Taking a snapshot of a half-full board and restoring it." },
      memory: { name: "Memory", about: "Making a game whose snake is as long as the board." },
      leak: { name: "Leaks", about: "A million games, made and disposed of. Small boards only." },
      batch: { name: "Batch", about: "1,024 small games stepped in one call, each with a window round its head." },
      arena: { name: "Arena", about: "1,000 and 10,000 bots on a 4,096² board, their thinking included." },
      storm: { name: "Bullet storm", about: "1,000 to 100,000 of the shooter’s bullets, which cancel as they meet." },
    },
    contenders: {
      core: "WebAssembly",
      native: "Native",
      javascript: "Best JavaScript",
      tutorial: "Tutorial",
      pairs: "Every pair",
      threads: "Threads",
    },
    perUnit: {
      tick: "Time a tick",
      food: "Time a food",
      copy: "Time a snapshot",
      game: "Time a game",
      step: "Time a step",
    },
    status: {
      ready: (count: number): string =>
        `${number(count)} ${plural(count, { one: "measurement", other: "measurements" })} to take.`,
      nothing: "Choose a scenario, and a board that it takes.",
      running: (scenario: string, at: string): string => `Measuring ${scenario} at ${at}…`,
      done: "Done. All ended on the same board.",
      stopped: "Stopped. The results so far are kept.",
      failed: (reason: string): string => `The benchmark had to stop: ${reason}.`,
      notLoaded: "its worker could not be loaded",
      outOfMemory: (sides: readonly number[]): string =>
        `This device ran out of memory at ${list(sides.map(board))}, so some results are missing. Choose smaller boards.`,
    },
    results: {
      title: "Results",
      empty: "Results are drawn here as they come.",
      chart: (scenario: string): string => `${scenario}: time against size. The table below has the figures.`,
      scales: "Lower is faster. Both axes are logarithmic.",
      size: "Size",
      contender: "Contender",
      spread: "Spread",
      perSecond: "A second",
      rate: (perSecond: number): string => compact(perSecond, 3),
      ratio: "× core",
      bytes: "Bytes a cell",
      meanLength: "Mean length",
      lost: "Bytes lost",
      outOfMemory: "Out of memory",
      tooShort: "Too short to measure with this browser’s clock",
      method: (rounds: number): string =>
        `Medians of ${rounds} interleaved rounds. The spread is the width of their middle half, and × core is the time over WebAssembly’s.`,
      partial: "> marks a contender that played only the start of the game, where it is quickest.",
      json: "Export JSON",
      csv: "Export CSV",
    },
    frames: {
      title: "Cost of a frame",
      about:
        "The script time to paint a half-full 4,096² board at 1280×720, from close up to right out, " +
        "and then a storm of bullets at the shooter’s own size. The limit is for the median.",
      run: "Measure frames",
      canvas: "The board being painted",
      view: "View",
      wholeBoard: "The whole board",
      pixelsACell: (pixels: number): string => `${number(pixels)} px a cell`,
      bullets: (count: number): string => `${number(count)} bullets`,
      median: "Median",
      worst: "Worst",
      limit: "Limit",
      verdict: (limitMs: number, met: boolean): string => `${number(limitMs)} ms, ${met ? "met" : "missed"}`,
      milliseconds: (ms: number): string => `${decimal(ms, 1)} ms`,
    },
  },
};
