// The limits of the command's own flags. docs/limits.md lists them in this order.

export const COMMAND_LIMITS = {
  run: { ticks: 1_000_000_000, games: 1_000_000, threads: 64 },
  bench: { sizes: 32, leastTimeMs: 10, timeMs: 60_000, threads: 64 },
  load: { leastSeconds: 5, seconds: 3600 },
  port: 65_535,
};
