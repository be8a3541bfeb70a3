// A game of the shooter: a view of its state in the core.

import { Button, FULL_STICK, TICKS_PER_SECOND } from "../../../assembly/shooter/layout.ts";
import { checkWhole, isBytes, unshared } from "../checks.ts";
import { ownGetters } from "../comparing.ts";
import { core, SCRATCH_BYTES, stage } from "../core.ts";
import { type CoreFunctions, CoreGame, GAME_GETTERS } from "../core-game.ts";
import { mustBe, OuroError } from "../error.ts";
import { shooter } from "./module.ts";
import { ACTS, type Act, BOSS_NAMES, BULLET_KINDS, type Difficulty, FIELD_SIZES, type ShooterMode } from "./names.ts";
import { readBullets, readEnemies, readEvent, readPickups, readPlayer, whole } from "./read.ts";
import type {
  Boss,
  Bullet,
  Enemy,
  Pickup,
  Player,
  ResolvedShooterOptions,
  ShooterEvent,
  ShooterGame,
  ShooterGameState,
} from "./types.ts";

const FUNCTIONS: CoreFunctions<ShooterEvent> = {
  destroy: shooter.destroy,
  reset: shooter.reset,
  clone: shooter.clone,
  mark: shooter.mark,
  rewind: shooter.rewind,
  snapshotSize: shooter.snapshotSize,
  save: shooter.save,
  restore: shooter.restore,
  hash: shooter.hash,
  readEvent,
};

const READ = {
  score: whole(shooter.SHOOTER_SCORE),
  highScore: whole(shooter.SHOOTER_HIGH_SCORE),
  stage: whole(shooter.SHOOTER_STAGE),
  wave: whole(shooter.SHOOTER_WAVE),
  scroll: whole(shooter.SHOOTER_SCROLL),
  actTicks: whole(shooter.SHOOTER_ACT_TICKS),
  continues: whole(shooter.SHOOTER_CONTINUES),
  chain: whole(shooter.SHOOTER_CHAIN),
  multiplier: whole(shooter.SHOOTER_MULTIPLIER),
  grazes: whole(shooter.SHOOTER_GRAZES),
  bombTicks: whole(shooter.SHOOTER_BOMB_TICKS),
  act: whole(shooter.SHOOTER_ACT),
  bossName: whole(shooter.SHOOTER_BOSS_NAME),
  bossPhase: whole(shooter.SHOOTER_BOSS_PHASE),
  bossPhases: whole(shooter.SHOOTER_BOSS_PHASES),
  shots: whole(shooter.SHOOTER_SHOTS),
  hostile: whole(shooter.SHOOTER_HOSTILE),
};

function compareBullets(a: Bullet, b: Bullet): number {
  const order = Number(a.hostile) - Number(b.hostile) || a.y - b.y || a.x - b.x || a.dy - b.dy || a.dx - b.dx;
  return order || BULLET_KINDS.indexOf(a.kind) - BULLET_KINDS.indexOf(b.kind);
}

function runCommands(handle: number, given: Uint8Array): number {
  if (!isBytes(given)) throw mustBe("commands", "a Uint8Array of Button bits", given);
  const commands = unshared(given);
  const countFrom = (start: number): number => Math.min(SCRATCH_BYTES, commands.length - start);
  // All are checked before any is played, so that a bad byte leaves the game as it was.
  for (let start = 0; start < commands.length; start += SCRATCH_BYTES) {
    const bad = core.findAbove(stage(commands, start, countFrom(start)), countFrom(start), Button.all);
    if (bad >= 0) throw mustBe(`commands[${start + bad}]`, `Button bits, 0 to ${Button.all}`, commands[start + bad]);
  }
  let ticks = 0;
  while (ticks < commands.length) {
    const count = countFrom(ticks);
    const played = shooter.run(handle, stage(commands, ticks, count), count);
    ticks += played;
    if (played < count) break;
  }
  return ticks;
}

export class CoreShooterGame extends CoreGame<ShooterEvent, ResolvedShooterOptions> implements ShooterGame {
  readonly kind = "shooter";
  readonly #settings: ResolvedShooterOptions;

  constructor(handle: number, settings: ResolvedShooterOptions) {
    super(FUNCTIONS, handle);
    this.#settings = settings;
    addOwnGetters(this);
  }

  protected adopt(handle: number): this {
    return new CoreShooterGame(handle, this.#settings) as this;
  }

  protected readOptions(): Omit<ResolvedShooterOptions, "seed"> {
    return this.#settings;
  }

  get mode(): ShooterMode {
    this.checkNotDisposed();
    return this.#settings.mode;
  }

  get difficulty(): Difficulty {
    this.checkNotDisposed();
    return this.#settings.difficulty;
  }

  get practice(): boolean {
    this.checkNotDisposed();
    return this.#settings.practice;
  }

  get width(): number {
    this.checkNotDisposed();
    return FIELD_SIZES[this.#settings.field].width;
  }

  get height(): number {
    this.checkNotDisposed();
    return FIELD_SIZES[this.#settings.field].height;
  }

  get tickMs(): number {
    this.checkNotDisposed();
    return 1000 / TICKS_PER_SECOND;
  }

  get score(): number {
    return READ.score(this.handle);
  }

  get highScore(): number {
    return READ.highScore(this.handle);
  }

  get stage(): number {
    return READ.stage(this.handle);
  }

  get wave(): number {
    return READ.wave(this.handle);
  }

  get scroll(): number {
    return READ.scroll(this.handle);
  }

  get actTicks(): number {
    return READ.actTicks(this.handle);
  }

  get continues(): number {
    return READ.continues(this.handle);
  }

  get chain(): number {
    return READ.chain(this.handle);
  }

  get multiplier(): number {
    return READ.multiplier(this.handle);
  }

  get grazes(): number {
    return READ.grazes(this.handle);
  }

  get bombTicks(): number {
    return READ.bombTicks(this.handle);
  }

  get act(): Act {
    return ACTS[READ.act(this.handle)];
  }

  get player(): Player {
    return readPlayer(this.handle);
  }

  get boss(): Boss | undefined {
    const { handle } = this;
    const enemy = readEnemies(handle).find(({ kind }) => kind === "boss");
    if (!enemy) return undefined;
    const name = BOSS_NAMES[READ.bossName(handle)];
    return { id: enemy.id, name, phase: READ.bossPhase(handle), phases: READ.bossPhases(handle), health: enemy.health };
  }

  /** The addresses of the ship's bullets and of the hostile ones. */
  get pools(): readonly number[] {
    return [READ.shots(this.handle), READ.hostile(this.handle)];
  }

  step(buttons: number | readonly number[] = 0, dx = 0, dy = 0): void {
    if (!Array.isArray(buttons)) this.#step(buttons as number, dx, dy);
    else if (buttons.length === 3 && dx === 0 && dy === 0) this.#step(buttons[0], buttons[1], buttons[2]);
    else throw mustBe("a command in a list", "[buttons, dx, dy], and the only argument", buttons);
  }

  #step(buttons: number, dx: number, dy: number): void {
    shooter.step(
      this.handle,
      checkWhole("buttons", buttons, 0, Button.all),
      checkWhole("dx", dx, -FULL_STICK, FULL_STICK),
      checkWhole("dy", dy, -FULL_STICK, FULL_STICK),
    );
    this.recorder?.add([buttons, dx & 0xff, dy & 0xff], this.tick);
  }

  run(commands: Uint8Array): number {
    if (!this.recorder) return runCommands(this.handle, commands);
    return this.recordRun(commands, 1, (kept) => runCommands(this.handle, kept));
  }

  enemies(): Enemy[] {
    return readEnemies(this.handle);
  }

  bullets(): Bullet[] {
    return readBullets(this.pools);
  }

  pickups(): Pickup[] {
    return readPickups(this.handle);
  }

  get contents(): object {
    // The order of the bullets is no part of the state.
    const bullets = this.bullets().sort(compareBullets);
    return { hash: this.hash(), enemies: this.enemies(), bullets, pickups: this.pickups() };
  }

  state(): ShooterGameState {
    return this.toJSON() as ShooterGameState;
  }

  override toString(): string {
    const { mode, difficulty, practice, stage, wave, tick, score, player, status } = this;
    const progress = { original: [], campaign: [difficulty, `stage ${stage}`], endless: [difficulty, `wave ${wave}`] };
    const lives = practice ? "practice" : `lives ${player.lives}`;
    const field = this.#settings.field === "wide" ? [] : [this.#settings.field];
    return `Shooter (${[mode, ...field, ...progress[mode]].join(", ")}): ${status}, tick ${tick}, score ${score}, ${lives}`;
  }

  /** Logging must not throw, even after `dispose`. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    try {
      return this.toString();
    } catch (error) {
      if (error instanceof OuroError) return "Shooter (disposed)";
      throw error;
    }
  }
}

const addOwnGetters = ownGetters(
  CoreShooterGame,
  [
    ...GAME_GETTERS,
    "mode",
    "difficulty",
    "practice",
    "width",
    "height",
    "highScore",
    "stage",
    "wave",
    "scroll",
    "act",
    "actTicks",
    "continues",
    "chain",
    "multiplier",
    "grazes",
    "bombTicks",
    "player",
    "boss",
    "contents",
  ],
  ["options"],
);
