// The three things that can be shown: a person's game, a bot's, and a replay. Each gives a player its driver and look.

import type { AnyGame } from "../../engine/games.ts";
import type { ShooterGame, SnakeGame } from "../../engine/index.ts";
import { Playback } from "../../engine/replay/playback.ts";
import type { Player as Named } from "../../engine/replay/players.ts";
import { readReplay } from "../../engine/replay/read.ts";
import type { Preferences } from "../../paint/painter.ts";
import type { ShooterPainterConfig } from "../../paint/shooter/config.ts";
import { SHOOTER_HUD } from "../../paint/shooter/words.ts";
import type { SnakePainterConfig } from "../../paint/snake/painter.ts";
import { nameTags } from "../../paint/snake/tags.ts";
import { THEME_NAMES } from "../../paint/snake/themes.ts";
import { scoreLine } from "../../paint/snake/words.ts";
import type { Driver } from "../driver.ts";
import type { PlayerConfig } from "../mount.ts";
import { ReplayDriver } from "../replay.ts";
import { SHOOTER } from "../shooter/definition.ts";
import { ShooterDriver } from "../shooter/local.ts";
import { SNAKE } from "../snake/definition.ts";
import { SnakeDriver } from "../snake/local.ts";
import { SnakeDriverWithBots } from "../snake/with-bots.ts";
import { BotDriver } from "./bot.ts";
import type { MountOptions } from "./options.ts";
import { WORDS } from "./words.ts";

export interface Show {
  readonly by: "person" | "bot" | "replay";
  readonly game: AnyGame;
  /** The names and colours that a replay gives its snakes. */
  readonly players?: readonly Named[];
  /** A replay's length. */
  readonly ticks?: number;
  /** For each go at the game. Disposing of it leaves the game alone. */
  createDriver(): Driver;
  dispose?(): void;
}

class LentSnakeDriver extends SnakeDriverWithBots {
  override dispose(): void {
    this.bots?.dispose();
  }
}

class LentShooterDriver extends ShooterDriver {
  override dispose(): void {}
}

function replayShow(source: Parameters<typeof readReplay>[0]): Show {
  const replay = readReplay(source);
  const playback = new Playback(replay);
  try {
    // All at once, so that an altered replay is refused before anything is shown.
    for (const _ of playback.prepare());
  } catch (error) {
    playback.dispose();
    throw error;
  }
  return {
    by: "replay",
    game: playback.game,
    players: replay.players,
    ticks: replay.ticks,
    createDriver: () => new ReplayDriver(playback),
    dispose: () => playback.dispose(),
  };
}

export function showOf({ game, bot, replay }: MountOptions): Show {
  if (!game) return replayShow(replay);
  if (bot) return { by: "bot", game, createDriver: () => new BotDriver(game, bot) };
  const createDriver = (): Driver => (game.kind === "snake" ? new LentSnakeDriver(game) : new LentShooterDriver(game));
  return { by: "person", game, createDriver };
}

export function nameOf({ by, players }: Show, snake: number): string {
  return by === "person" && snake === 0 ? WORDS.you : players?.at(snake)?.name || WORDS.snake(snake);
}

/** What a painter needs to know of the player round it. */
interface Scene {
  readonly preferences: Preferences;
  isMoving(): boolean;
  hasStarted(): boolean;
}

/** Several snakes wear their names for this many ticks, and whenever they stand still. */
const NAMED_TICKS = 12;

function snakeLook(show: Show, game: SnakeGame, driver: Driver, scene: Scene): SnakePainterConfig {
  const theme = THEME_NAMES.find((name) => name === game.options.preset) ?? "standard";
  const isNamed = (snake: number): boolean =>
    game.snakes.length > 1 && (show.by !== "person" || snake === 0) && (game.tick <= NAMED_TICKS || !scene.isMoving());
  return {
    words: { number: WORDS.number, snake: { scoreLine } },
    preferences: scene.preferences,
    theme: () => theme,
    colours: show.players?.map(({ colour }) => colour),
    watched: () => show.by !== "person",
    queuedTurn: (snake) => (driver instanceof SnakeDriver ? driver.queuedTurn(snake) : undefined),
    tags: nameTags((snake) => (isNamed(snake) ? nameOf(show, snake) : undefined)),
  };
}

function shooterLook(game: ShooterGame, driver: Driver, scene: Scene): ShooterPainterConfig {
  const hasStarted = (): boolean => game.tick > 0 || scene.hasStarted();
  return {
    words: { number: WORDS.number, shooterHud: SHOOTER_HUD },
    preferences: scene.preferences,
    bombKey: () => "X",
    touch: () => driver instanceof ShooterDriver && driver.byTouch,
    started: hasStarted,
    timeScale: () => (driver instanceof ReplayDriver ? driver.timeScale : Number(scene.isMoving() || driver.isOver)),
  };
}

export function configOf(show: Show, driver: Driver, scene: Scene): PlayerConfig {
  const { game } = show;
  return game.kind === "snake"
    ? { driver, definition: SNAKE, look: snakeLook(show, game, driver, scene) }
    : { driver, definition: SHOOTER, look: shooterLook(game, driver, scene) };
}
