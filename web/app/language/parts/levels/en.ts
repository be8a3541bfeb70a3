import { clock, formatsOf } from "../../formats.ts";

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
  "removed-levels": "removed levels",
  mix: "your own mix",
  bench: "benchmark runs",
  draft: "the editor’s draft",
  game: "unfinished games",
};

const SPECIES = "Adder Boa Cobra Garter Keelback Krait Mamba Python Racer Rattler Taipan Viper".split(" ");

export const words = {
  levelPlay: {
    numbered: (position: number, name: string): string => `${number(position)}. ${name}`,
    unnamed: "Level",
    noSuchLevel: (count: number): string => `the campaign has levels 1 to ${number(count)}`,
    missing: "the link has lost its level, which comes after the “#”; copy the whole of it",
    scored: (score: number, goal?: number): string =>
      goal === undefined
        ? `You scored ${number(score)}.`
        : `You scored ${number(score)}, and the goal is ${number(goal)}.`,
    allStars: (moves: number): string => `Three stars take ${number(moves)} or fewer.`,
    bestStays: (stars: number): string => `You keep your ${number(stars)} stars from before.`,
    starsNotStored: "This browser could not store your stars. Export them from Records before you close the tab.",
    rules: "This level’s rules",
    complete: "Level complete",
    campaignComplete: "That was the last one!",
    stars: (stars: number): string => `${number(stars)} of 3 stars`,
    moves: "Moves",
    took: (moves: number): string => `${number(moves)} moves.`,
    nextStar: (moves: number): string => `The next star is at ${number(moves)} or fewer.`,
    next: "Next level",
    allLevels: "All levels",
    edit: "Edit a copy",
  },
  campaign: {
    title: "Campaign",
    chapters: ["The garden", "The pantry", "The wilds", "The long way home"] as const,
    total: (stars: number, most: number): string => `${stars} of ${most} stars`,
    open: (number: number, name: string, stars: number): string => `Level ${number}, ${name}: ${stars} of 3 stars`,
    locked: (number: number, name: string): string => `Level ${number}, ${name}: win level ${number - 1} to open it`,
    levels: {
      "first-bite": { name: "First Bite", hint: "Steer to the apples, and keep clear of the hedge." },
      "four-stones": { name: "Four Stones", hint: "Stones are as hard as the hedge, so go round them." },
      courtyard: { name: "Courtyard", hint: "Line up with a gate before you reach it." },
      "round-the-back": { name: "Round the Back", hint: "Leave by one edge, and you come back by the other." },
      "gold-rush": { name: "Gold Rush", hint: "Gold is worth five apples, but it does not wait." },
      orchard: { name: "Orchard", hint: "With three apples ripe at once, plan a route through them all." },
      racetrack: { name: "Racetrack", hint: "Fast food speeds everything up for a while, so take it on a straight." },
      hairpins: { name: "Hairpins", hint: "Slow food buys you time for the tight corners." },
      "tight-fit": { name: "Tight Fit", hint: "Shrinking food takes three segments off when room runs short." },
      "about-turn": { name: "About Turn", hint: "Flip food swaps head and tail, so you set off the way you came." },
      "ghost-walk": { name: "Ghost Walk", hint: "Ghost food lets you slip through walls until it wears off." },
      "bad-apples": { name: "Bad Apples", hint: "Poison halves your length and your score, so look before you bite." },
      "rabbit-hole": { name: "Rabbit Hole", hint: "Enter a portal, and you leave its twin with the same heading." },
      "four-rooms": { name: "Four Rooms", hint: "Each room has two portals, so learn which leads where." },
      bricklayer: { name: "Bricklayer", hint: "Every bite raises a new wall somewhere, so keep looking ahead." },
      rockfall: { name: "Rockfall", hint: "Loose rocks litter the valley, and the straight way is seldom open." },
      "beat-the-clock": { name: "Beat the Clock", hint: "Reach the goal before the time runs out." },
      "still-water": {
        name: "Still Water",
        hint: "Here a crash only makes you wait, but a snake can still box itself in.",
      },
      pinwheel: { name: "Pinwheel", hint: "The short way to the gold is often over the edge." },
      "haunted-house": {
        name: "Haunted House",
        hint: "Ghosts know the short cuts, but not everything here is good to eat.",
      },
      switchyard: { name: "Switchyard", hint: "Change tracks by the portals, for the clock is running." },
      "the-keep": {
        name: "The Keep",
        hint: "The walls grow as you feed, so save the gold and the ghosts for when you need them.",
      },
      labyrinth: { name: "Labyrinth", hint: "A long snake needs a way out before it takes a way in." },
      ouroboros: { name: "Ouroboros", hint: "Everything you have learnt, all at once." },
    },
  },
  editor: {
    title: "Level editor",
    board: "Level board",
    tools: "Tools",
    keys: "Arrows move · Space draws · Delete erases",
    untitled: "My level",
    unreadableDraft: "Unreadable draft",
    floor: "Lawn",
    place: (piece: string, x: number, y: number): string => `${piece} at ${x}, ${y}`,
    commands: {
      wall: "Wall",
      line: "Line",
      box: "Box",
      erase: "Erase",
      start: "Start",
      rival: "Extra start",
      portal: "Portal",
      food: "Food",
      undo: "Undo",
      redo: "Redo",
      mirrorX: "Mirror left-right",
      mirrorY: "Mirror top-bottom",
      pan: "Move the view",
      zoomOut: "Zoom out",
      zoomIn: "Zoom in",
    },
    help: {
      wall: "Drag to lay stones.",
      line: "Drag from end to end.",
      box: "Drag from corner to corner.",
      erase: "Drag to clear. The last start stays.",
      start: "Press to move the start, and drag to aim it.",
      rival: "Press to add a start, and drag to aim it.",
      portal: "Press two cells to join them.",
      pan: "Drag to move the view.",
    },
    portalsFull: (most: number): string => `A level holds ${number(most)} pairs at most.`,
    review: {
      fine: (width: number, height: number): string => `${width}×${height} · Ready to play`,
      sealed: (cells: number): string =>
        `${number(cells)} ${plural(cells, { one: "cell", other: "cells" })} sealed off`,
      deadly: (starts: number): string =>
        plural(starts, { one: "Deadly start", other: `${number(starts)} deadly starts` }),
      lonePortal: "Portal needs a partner",
      unplayable: (reason: string): string => `Unplayable: ${reason}`,
    },
    rules: {
      title: "Name and rules",
      open: (level: string): string => `${level}: name and rules`,
      name: "Name",
      author: "Author",
      hint: "Hint",
      width: "Width",
      height: "Height",
      goal: "Score to win",
      food: "Apples at once",
      tickMs: "Speed (ms a step)",
      none: "None",
      asDrawn: "As drawn",
      usual: "Usual",
      range: (field: string, least: number, most: number): string =>
        `${field} must be a whole number from ${number(least)} to ${number(most)}.`,
      cut: "The new size cut off part of the level.",
      wrap: "Wrap round the edges",
      obstacles: "Scattered stones",
      walls: "A new stone for each food",
      portals: "Scattered portals",
      sprint: "Against the clock",
      peaceful: "Peaceful: nothing kills",
      specials: "Special foods that turn up",
    },
    myLevels: {
      title: "My levels",
      keep: "Keep this level",
      blank: "New",
      pick: "Open a file",
      hint: "You can also drop or paste an Ouro, nSnake or Nibbles level, or a typed map.",
      empty: "No levels kept yet.",
      when: dateAndTime,
      kept: (name: string): string => `Kept “${name}”.`,
      delete: (name: string): string => `Delete “${name}”`,
      deleted: (name: string): string => `Deleted “${name}”.`,
      updated: (name: string): string => `Kept “${name}” in place of its earlier version.`,
      keepBoth: "Keep both",
      replace: (name: string): string => `Replace “${name}”`,
      removed: "Deleted and replaced",
      removedHint: (most: number): string => `The last ${number(most)} stay here, or fewer if they are very large.`,
      restore: "Restore",
      restored: (name: string): string => `Restored “${name}”.`,
      forget: (name: string): string => `Delete “${name}” for good`,
      forgetQuestion: (name: string): string => `Delete “${name}” for good?`,
      forgetYes: "Delete",
      notStored: "The latest changes to this list are not stored, and last only until this tab closes.",
      full: (most: number): string => `My levels holds ${most} at most. Delete one to make room for this draft.`,
    },
    share: {
      title: "Share",
      hint: "The link holds the whole level.",
    },
    opened: (name: string): string => `Opened “${name}”.`,
    setAside: (name: string): string => `Your draft “${name}” is in My levels.`,
    warning: (message: string, line?: number, column?: number): string =>
      line === undefined ? message : `Line ${line}${column === undefined ? "" : `, column ${column}`}: ${message}`,
    tooLarge: (bytes: number, most: number): string =>
      `It has ${number(bytes)} bytes, and the limit is ${number(most)}.`,
    unreadable: "It is a folder, or cannot be read.",
    noRoom: "This browser’s storage is full or cannot be written.",
    openAnyway: "Open anyway",
    failures: {
      store: "Your draft cannot be stored.",
      setAside: "Your draft cannot be kept, so it is still open.",
      open: "That level cannot be opened.",
      draft: "Your draft cannot be read.",
      edit: "That change cannot be made.",
      keep: "The level cannot be kept.",
      play: "The level cannot be played.",
      share: "The level cannot be shared.",
    },
  },
};
