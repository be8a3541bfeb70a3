// The limits of the package, the page and a room. Each number is the most that is allowed, unless its name says
// otherwise. docs/limits.md lists them in this order, and a test holds it to that.
// The command's limits are in cli/limits.ts, and the server's in cli/online/limits.ts.

const MIB = 2 ** 20;

export const LIMITS = {
  seed: 2 ** 32 - 1,
  snake: {
    leastSide: 2,
    side: 32_768,
    tickMs: 60_000,
    cells: 32_768 ** 2,
    listedSpecials: 4096,
    /** Listed keys, chests, crates, marks and stones. With the next, it keeps pair numbers under the core's 8,192. */
    pieces: 4000,
    /** On the board, and again listed, with any twist but `flipping` and `dark`. */
    twistedApples: 1000,
    snakes: 50_000,
    obstacles: 1_000_000,
    /** In a level, and again for the option that scatters them. */
    portalPairs: 1024,
    sprintSeconds: 86_400,
    goal: 1_000_000_000,
    /** Points or cells in a list or a picture, going in or coming out. More would exhaust JavaScript's heap. */
    list: 4096 ** 2,
    /** In the bodies of all the listed starts together. */
    bodyPoints: 4 * 4096 ** 2,
    /** The ticks of an autopilot's `run`, and the moves of a game's that are not bytes. */
    run: 1_000_000_000,
  },
  battlesnake: {
    side: 255,
    /** With listed starts, as in a request. */
    snakes: 64,
    /** On the starts that the rules choose. */
    placedSnakes: 16,
    /** In a body, the food or the hazards. It also bounds `minimumFood`. */
    points: 65_536,
    /** Either way. */
    hazardDamage: 10_000,
    turn: 1_000_000_000,
    /** An id, a name or other text in a request, in UTF-16 units. */
    textLength: 1000,
  },
  batch: {
    games: 1_048_576,
    /** In all its boards together, and again in all its observations. */
    cells: 268_435_456,
    vision: 255,
    steps: 2 ** 32 - 1,
    reward: 1_000_000,
  },
  /** Calls of `lookAhead` inside one another. */
  lookAheadDepth: 1000,
  memoryBytes: 4096 * MIB,
  level: {
    /** Or characters, if it comes as a string. The largest map fits twice over, even as UTF-16 with commas. */
    fileBytes: 4 * MIB,
    lines: 10_000,
    lineLength: 16_384,
    side: 512,
    /** A name, an author or a hint. Here and in a line, a character is a code point. */
    textLength: 1000,
    par: 1_000_000_000,
  },
  /** The recorder and the reader share these, so all that is written can be read. */
  replay: {
    /** Or characters, if it comes as a string. The longest replay fits as UTF-16, wrapped and quoted. */
    fileBytes: 32 * MIB,
    optionsLength: 2_000_000,
    commandsLength: 8_000_000,
    /** Six hours. */
    shooterTicks: 1_296_000,
    /** Ticks times snakes. */
    moves: 20_000_000,
    snakes: 10_000,
    apples: 1_000_000,
    /** Of all the listed starts together. */
    startSegments: 4_000_000,
    /** A longer name is cut, since it has no effect on the game. */
    levelNameLength: 1000,
    /** A board can be built on which every tick searches in vain. This much work takes five minutes or more. */
    work: 200_000_000_000,
  },
  link: { packedLength: 200_000, levelBytes: 1_000_000, replayBytes: 1_000_000 },
  /** At one keyboard. */
  match: { people: 4, bots: 4, roundsToWin: 9 },
  storage: {
    importBytes: 128 * MIB,
    /** Bounds the memory of `JSON.parse`, where `{}` takes tens of bytes. A browser stores fewer values than this. */
    importValues: 1_000_000,
    levels: 200,
    undoSteps: 200,
  },
  /** Both ends know these. */
  room: {
    /** A bot joins a player who is alone. */
    leastSnakes: 2,
    /** People and bots together. Each has a colour of its own. */
    snakes: 8,
    spectators: 16,
    playerNameLength: 16,
    nameLength: 32,
    side: 64,
    /** Each takes time to read, and no level that Ouro writes fits a message with more. */
    levelLines: 1000,
    /** A level that starts faster is played at this pace. */
    leastTickMs: 50,
    roundsToWin: 9,
    /** How many of a match's latest rounds keep their replays. */
    keptRounds: 20,
    /** Of a message from a client. It holds the largest level. */
    messageBytes: 16_384,
    messageFrames: 64,
    /** A client may send this many messages at once, and `messagesASecond` from then on. */
    messageBurst: 60,
    messagesASecond: 30,
    /** Turns that wait for their tick, and how far ahead of the server that tick may be. */
    waitingTurns: 8,
    ticksAhead: 64,
  },
};
