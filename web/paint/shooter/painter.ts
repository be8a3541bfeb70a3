import { wants } from "../../app/storage/preferences.ts";
import type { ShooterEvent, ShooterGame } from "../../engine/shooter/types.ts";
import { bulletViews } from "../../engine/shooter/views.ts";
import { clamp, idleTime, lerp } from "../motion.ts";
import type { Surface } from "../surface.ts";
import { HALO } from "./art/lights.ts";
import { PICKUPS } from "./art/pickups.ts";
import { COLOURS } from "./art/tones.ts";
import { Banners } from "./banners.ts";
import { Brush } from "./brush.ts";
import { BulletPainter } from "./bullets.ts";
import { Effects } from "./effects.ts";
import { Fleet } from "./fleet.ts";
import { Gauges } from "./gauges.ts";
import { Scenery } from "./ground/scenery.ts";
import { FIELD, FRAME_WIDTH, type Layout, layOut } from "./layout.ts";
import { Ship } from "./ship.ts";

interface ShooterFrame {
  /** Since the last frame: 0 while paused. */
  readonly ms: number;
  /** From 0 to 1 between the last two ticks. */
  readonly progress: number;
  readonly touch: boolean;
  /** False on the ready screen, which shows no title yet. */
  readonly started: boolean;
}

/** The ship leaves the field this long into the ending. */
const FAREWELL_TICKS = 400;
const GHOST_ALPHA = 0.5;
/** In high contrast the ground is only a hint, under this. */
const DUSK = "#000000d9";

/** Paints one game from its first tick to its last. It reads the game and never changes it. */
export class ShooterPainter {
  /** Another game's ship, to show faintly under this one's. */
  ghost: Ship | undefined;
  readonly #game: ShooterGame;
  readonly #plain: boolean;
  #ship: Ship;
  #effects: Effects;
  #fleet = new Fleet();
  readonly #scenery = new Scenery();
  readonly #gauges = new Gauges();
  #banners = new Banners();
  #tools: { readonly brush: Brush; readonly bullets: BulletPainter } | undefined;
  #scroll: readonly [before: number, now: number];
  #cssScale = 1;
  #ms = 0;

  constructor(game: ShooterGame) {
    this.#game = game;
    this.#plain = game.mode === "original";
    this.#ship = new Ship(game.player);
    this.#effects = new Effects(this.#plain);
    this.#scroll = [game.scroll, game.scroll];
  }

  /** CSS pixels in one of the field's, as last painted. */
  get scale(): number {
    return this.#cssScale;
  }

  /** To be called after every tick. */
  react(events: readonly ShooterEvent[]): void {
    const { player, scroll } = this.#game;
    const shot = events.some(({ type }) => type === "shot");
    this.#ship.follow(player, shot);
    this.#scroll = [clamp(this.#scroll[1], scroll - 1, scroll), scroll];
    for (const event of events) {
      this.#effects.react(event);
      if (event.type === "boss-downed") this.#fleet.wreckBoss();
      if (event.type === "stage-cleared") this.#banners.bonus = event.score;
    }
  }

  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void {
    const { player, scroll } = this.#game;
    this.#ship = new Ship(player);
    this.#effects = new Effects(this.#plain);
    this.#fleet = new Fleet();
    this.#banners = new Banners();
    this.#scroll = [scroll, scroll];
    this.#scenery.cut();
  }

  paint(surface: Surface, frame: ShooterFrame): void {
    const { context, density } = surface;
    const game = this.#game;
    const layout = layOut(surface);
    const { left, top, scale, zoom } = layout;
    if (this.#tools?.brush.scale !== scale || this.#tools.brush.context !== context) {
      this.#tools = { brush: new Brush(context, scale), bullets: new BulletPainter(scale, this.#plain) };
    }
    const { brush, bullets } = this.#tools;
    this.#cssScale = scale / density;
    this.#ms += frame.ms;

    context.clearRect(0, 0, surface.width, surface.height);
    context.save();
    context.beginPath();
    context.rect(left, top, layout.width, layout.height);
    context.clip();
    this.#paintWorld(brush, bullets, layout, frame);
    context.setTransform(scale, 0, 0, scale, left, top);
    this.#gauges.paintBoss(context, game.boss, zoom, frame.ms);
    if (game.mode === "endless" && game.act === "waves") this.#gauges.paintWave(context, game.wave, zoom);
    if (game.practice) this.#gauges.paintScore(context, game, zoom);
    if (frame.started) this.#banners.paint(context, game, { ...frame, zoom });
    context.restore();

    context.save();
    paintFrame(surface, layout);
    context.setTransform(scale, 0, 0, scale, left, top);
    this.#gauges.paint(brush, game, layout, this.#ship.at, frame.ms);
    context.restore();
  }

  #paintWorld(brush: Brush, bullets: BulletPainter, layout: Layout, frame: ShooterFrame): void {
    const { context, scale } = brush;
    const { ms } = frame;
    const [game, ship, fleet, effects] = [this.#game, this.#ship, this.#fleet, this.#effects];
    const halted = game.status !== "running" || game.act === "continue";
    const progress = halted ? 1 : frame.progress;
    const flying = game.act !== "continue" && game.status !== "over";
    const scroll = idleTime(lerp(...this.#scroll, progress));
    const stark = wants("highContrast");
    const farewell = game.act === "ending" ? Math.max(0, game.actTicks + progress - FAREWELL_TICKS) : 0;
    ship.advance(ms, progress, farewell ** 2 / 30);
    fleet.advance(game.enemies(), game.boss, ship.at, ms, progress);
    fleet.smoulder(effects.fire, ms);

    const { jolt } = effects;
    const [x, y] = [layout.left + Math.round(jolt.x * scale), layout.top + Math.round(jolt.y * scale)];
    const inScreenPixels = (): void => context.setTransform(1, 0, 0, 1, x, y);
    const inFieldPixels = (): void => context.setTransform(scale, 0, 0, scale, x, y);
    const paintBullets = (hostile: boolean): void => {
      const pools = bulletViews(game).filter((pool) => pool.hostile === hostile);
      inScreenPixels();
      bullets.paint(context, pools, progress);
      inFieldPixels();
    };

    if (this.#plain) {
      inFieldPixels();
      context.fillStyle = "#fff";
      context.fillRect(0, 0, FIELD.width, FIELD.height);
    } else {
      inScreenPixels();
      this.#scenery.paintLand(context, game.stage, scale, scroll, ms);
      inFieldPixels();
      context.fillStyle = DUSK;
      if (stark) context.fillRect(-FIELD.width, -FIELD.height, FIELD.width * 3, FIELD.height * 3);
      fleet.paintTurrets(brush, game.stage);
      fleet.paintShadows(brush);
      if (flying) ship.paintShadow(brush);
      inScreenPixels();
      if (!stark) this.#scenery.paintClouds(context, scroll);
    }
    paintBullets(false);
    fleet.paintFlying(brush);
    effects.paint(context, ms, layout.zoom);
    this.#paintPickups(brush, progress);
    this.ghost?.advance(ms, progress, 0);
    this.ghost?.paint(brush, GHOST_ALPHA);
    if (flying) ship.paint(brush);
    paintBullets(true);
    if (flying && !this.#plain) ship.paintHitbox(brush);
  }

  #paintPickups(brush: Brush, progress: number): void {
    const ms = idleTime(this.#ms);
    const beat = Math.sin(ms / 190);
    for (const pickup of this.#game.pickups()) {
      const [x, y] = [pickup.x - pickup.dx * (1 - progress), pickup.y - pickup.dy * (1 - progress)];
      brush.stamp(HALO, x, y, { size: 1.1 + beat * 0.12, alpha: 0.85 });
      brush.stamp(PICKUPS[pickup.kind], x, y, { size: 1.05 + beat * 0.05, angle: Math.sin(ms / 330) * 0.16 });
    }
  }
}

/** Wide enough to cover the field's square corners, which is quicker than clipping to round ones. */
function paintFrame({ context, density }: Surface, { left, top, width, height }: Layout): void {
  const edge = FRAME_WIDTH * density;
  context.strokeStyle = wants("highContrast") ? "#fff" : COLOURS.frame;
  context.lineWidth = edge;
  context.beginPath();
  context.roundRect(left - edge / 2, top - edge / 2, width + edge, height + edge, edge * 2.5);
  context.stroke();
}
