import type { Act, Difficulty, GameStatus, Player, ShooterGame, ShooterMode } from "../../web/engine/index.ts";

/** What `--json` prints. Every key is always there. */
interface ShooterResult {
  readonly status: GameStatus;
  readonly tick: number;
  readonly score: number;
  readonly highScore: number;
  readonly player: Player;
  readonly stage: number;
  readonly wave: number;
  readonly act: Act;
  /** How many there are. */
  readonly enemies: number;
  readonly bullets: number;
  readonly mode: ShooterMode;
  readonly difficulty: Difficulty;
  readonly practice: boolean;
  readonly seed: number;
  readonly hash: string;
}

export function shooterResultOf(game: ShooterGame): ShooterResult {
  const { status, tick, score, highScore, player, stage, wave, act, mode, difficulty, practice, seed } = game;
  const counts = { enemies: game.enemies().length, bullets: game.bullets().length };
  const options = { mode, difficulty, practice, seed };
  return { status, tick, score, highScore, player, stage, wave, act, ...counts, ...options, hash: game.hash() };
}

export function describeShooterResult(result: ShooterResult): string[] {
  const { status, tick, score, player, mode, stage, wave, act, seed, hash } = result;
  const place = status === "running" ? `${stage} (${act})` : stage;
  const progress = { original: {}, campaign: { stage: place }, endless: { wave } }[mode];
  const figures = { status, tick, score, lives: player.lives, ...progress, seed, hash };
  return Object.entries(figures).map(([name, value]) => `${name.padEnd(8)}${value}`);
}
