import { bulletViews } from "../../engine/shooter/read.ts";
import type { ShooterEvent, ShooterGame } from "../../engine/shooter/types.ts";
import { clamp, idleTime, lerp } from "../motion.ts";
import { Painter } from "../painter.ts";
import { rect, stroke } from "../shapes.ts";
import { cached, type Surface } from "../surface.ts";
import { COLOURS } from "./art.ts";
import { Background } from "./background.ts";
import { BulletPainter, coverOf } from "./bullets.ts";
import type { ShooterPainterConfig } from "./config.ts";
import { Effects } from "./effects.ts";
import { Enemies } from "./enemies.ts";
import { Graphics } from "./graphics.ts";
import { Banners, Gauges } from "./hud.ts";
import { type FieldSize, FRAME_WIDTH, type Layout, layOut } from "./layout.ts";
import { Ship } from "./ship.ts";
import { HALO, PICKUPS } from "./sprites.ts";

/** The ship leaves the field this long into the ending. */
const FLY_AWAY_TICKS = 400;
const GHOST_ALPHA = 0.5;
/** Dims the ground in high contrast. */
const DUSK = "#000000d9";

export class ShooterPainter extends Painter<ShooterEvent, ShooterPainterConfig> {
  /** CSS pixels in one of the field's, as last painted. */
  scale = 1;
  /** The field's top left on the canvas, in CSS pixels, as last painted. */
  corner = { x: 0, y: 0 };
  readonly #game: ShooterGame;
  readonly #field: FieldSize;
  readonly #original: boolean;
  #ship: Ship;
  #effects: Effects;
  #enemies = new Enemies();
  readonly #background: Background;
  readonly #gauges = new Gauges();
  #banners = new Banners();
  #ghost: { readonly game: ShooterGame; readonly ship: Ship; tick: number } | undefined;
  /** These cache sprites for one scale and one context. */
  readonly #atScale = new Map<number, { readonly graphics: Graphics; readonly bullets: BulletPainter }>();
  #scroll: readonly [before: number, now: number];
  #ms = 0;

  constructor(game: ShooterGame, config: ShooterPainterConfig) {
    super(config);
    this.#game = game;
    this.#field = { width: game.width, height: game.height };
    this.#background = new Background(this.#field);
    this.#original = game.mode === "original";
    this.#ship = new Ship(game.player);
    this.#effects = new Effects(this.config, this.#original);
    this.#scroll = [game.scroll, game.scroll];
  }

  get backdrop(): string {
    return this.config.preferences.highContrast ? "#000" : COLOURS.ink;
  }

  beforeTick(): void {
    this.#updateGhost();
  }

  afterTick(events: readonly ShooterEvent[]): void {
    const { player, scroll } = this.#game;
    const shot = events.some(({ type }) => type === "shot");
    this.#ship.follow(player, shot);
    this.#scroll = [clamp(this.#scroll[1], scroll - 1, scroll), scroll];
    for (const event of events) {
      this.#effects.react(event);
      if (event.type === "boss-downed") this.#enemies.wreckBoss();
      if (event.type === "stage-cleared") this.#banners.bonus = event.score;
    }
  }

  jump(): void {
    const { player, scroll } = this.#game;
    this.#ship = new Ship(player);
    this.#effects = new Effects(this.config, this.#original);
    this.#enemies = new Enemies();
    this.#banners = new Banners();
    this.#scroll = [scroll, scroll];
    this.#background.cut();
  }

  /** Returns the ghost's ship, if it shows. */
  #updateGhost(): Ship | undefined {
    const game = this.config.ghost?.();
    if (!game) return undefined;
    const { tick, player } = game;
    if (this.#ghost?.game !== game) this.#ghost = { game, tick, ship: new Ship(player) };
    if (this.#ghost.tick !== tick) this.#ghost.ship.follow(player, false);
    this.#ghost.tick = tick;
    return tick === this.#game.tick && game.act !== "continue" ? this.#ghost.ship : undefined;
  }

  render(surface: Surface, fraction: number, realMs: number): void {
    const { config } = this;
    const ms = realMs * (config.timeScale?.() ?? 1);
    const { context, density } = surface;
    const game = this.#game;
    const layout = layOut(surface, this.#field);
    const { left, top, scale, zoom } = layout;
    if (this.#atScale.get(scale)?.graphics.context !== context) this.#atScale.clear();
    const { graphics, bullets } = cached(this.#atScale, scale, () => ({
      graphics: new Graphics(context, scale, this.#field, config),
      bullets: new BulletPainter(scale, this.#original),
    }));
    graphics.fontFamily = surface.fontFamily;
    this.scale = scale / density;
    this.corner = { x: left / density, y: top / density };
    this.#ms += ms;

    context.clearRect(0, 0, surface.width, surface.height);
    context.save();
    context.beginPath();
    context.rect(left, top, layout.width, layout.height);
    context.clip();
    this.#paintWorld(graphics, bullets, layout, fraction, ms);
    context.setTransform(scale, 0, 0, scale, left, top);
    this.#gauges.paintBoss(graphics, game.boss, zoom, ms);
    if (game.mode === "endless" && game.act === "waves") this.#gauges.paintWave(graphics, game.wave, zoom);
    if (game.practice) this.#gauges.paintScore(graphics, game, zoom);
    if (config.started?.() ?? true) this.#banners.paint(graphics, game, fraction, ms, zoom);
    context.restore();

    context.save();
    paintFrame(surface, layout, config.preferences.highContrast ? "#fff" : COLOURS.frame);
    context.setTransform(scale, 0, 0, scale, left, top);
    this.#gauges.paint(graphics, game, layout, this.#ship.at, ms);
    context.restore();
  }

  #paintWorld(graphics: Graphics, bullets: BulletPainter, layout: Layout, fraction: number, ms: number): void {
    const { context, scale, field } = graphics;
    const { preferences } = this.config;
    const [game, ship, enemies, effects] = [this.#game, this.#ship, this.#enemies, this.#effects];
    const halted = game.status !== "running" || game.act === "continue";
    const progress = halted ? 1 : fraction;
    const flying = game.act !== "continue" && game.status !== "over";
    const scroll = idleTime(lerp(...this.#scroll, progress), preferences);
    const { highContrast } = preferences;
    const leavingTicks = game.act === "ending" ? Math.max(0, game.actTicks + progress - FLY_AWAY_TICKS) : 0;
    ship.advance(ms, progress, leavingTicks ** 2 / 30);
    const inField = game.enemies();
    const boss = inField.find(({ kind }) => kind === "boss");
    enemies.advance(inField, game.boss, ship.at, ms, progress);
    enemies.smoulder(effects.explosions, ms);

    const { shakeOffset } = effects;
    const [x, y] = [layout.left + Math.round(shakeOffset.x * scale), layout.top + Math.round(shakeOffset.y * scale)];
    const inScreenPixels = (): void => context.setTransform(1, 0, 0, 1, x, y);
    const inFieldPixels = (): void => context.setTransform(scale, 0, 0, scale, x, y);
    const paintBullets = (hostile: boolean): void => {
      const pools = bulletViews(game).filter((pool) => pool.hostile === hostile);
      inScreenPixels();
      bullets.paint(context, pools, progress, hostile && boss ? coverOf(boss, ship.at) : undefined);
      inFieldPixels();
    };

    if (this.#original) {
      inFieldPixels();
      rect(context, "#fff", 0, 0, field.width, field.height);
    } else {
      inScreenPixels();
      this.#background.paintLand(context, game.stage, scale, scroll, ms);
      inFieldPixels();
      if (highContrast) rect(context, DUSK, -field.width, -field.height, field.width * 3, field.height * 3);
      enemies.paintTurrets(graphics, game.stage);
      enemies.paintShadows(graphics);
      if (flying) ship.paintShadow(graphics);
      inScreenPixels();
      if (!highContrast) this.#background.paintClouds(context, scroll);
    }
    paintBullets(false);
    enemies.paintFlying(graphics);
    effects.paint(graphics, ms, layout.zoom);
    this.#paintPickups(graphics, progress);
    const ghost = this.#updateGhost();
    ghost?.advance(ms, progress, 0);
    ghost?.paint(graphics, GHOST_ALPHA);
    if (flying) ship.paint(graphics);
    paintBullets(true);
    if (flying && !this.#original) ship.paintHitbox(graphics);
  }

  #paintPickups(graphics: Graphics, progress: number): void {
    const ms = idleTime(this.#ms, this.config.preferences);
    const beat = Math.sin(ms / 190);
    for (const pickup of this.#game.pickups()) {
      const [x, y] = [pickup.x - pickup.dx * (1 - progress), pickup.y - pickup.dy * (1 - progress)];
      graphics.drawSprite(HALO, x, y, { size: 1.1 + beat * 0.12, alpha: 0.85 });
      graphics.drawSprite(PICKUPS[pickup.kind], x, y, { size: 1.05 + beat * 0.05, angle: Math.sin(ms / 330) * 0.16 });
    }
  }
}

/** Wide enough to cover the field's square corners, which is quicker than clipping to round ones. */
function paintFrame({ context, density }: Surface, { left, top, width, height }: Layout, colour: string): void {
  const edge = FRAME_WIDTH * density;
  context.beginPath();
  context.roundRect(left - edge / 2, top - edge / 2, width + edge, height + edge, edge * 2.5);
  stroke(context, colour, edge);
}
