// The limits of the command's own flags. docs/limits.md lists them in this order.

export const COMMAND_LIMITS = {
  run: { ticks: 1_000_000_000, games: 1_000_000, threads: 64 },
  match: {
    /** A replay holds this many names. */
    players: 8,
    games: 100_000,
    ticks: 1_000_000,
    /** A module is sent the board for each move. */
    side: 1024,
    threads: 8,
    moveMs: 60_000,
    loadMs: 10_000,
    /** Added to the time for a module's first move. */
    warmUpMs: 2000,
    moduleBytes: 2 ** 30,
    /** Of each player in each game. The rest are only counted. */
    listedFaults: 10,
    faultLength: 300,
  },
  bench: { sizes: 32, leastTimeMs: 10, timeMs: 60_000, threads: 64 },
  load: { leastSeconds: 5, seconds: 3600 },
  port: 65_535,
};
