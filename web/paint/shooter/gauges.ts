import type { Point } from "../../engine/point.ts";
import type { Boss, ShooterGame } from "../../engine/shooter/types.ts";
import { approach, clamp } from "../motion.ts";
import { disc } from "../shapes.ts";
import { HERO_BODY, HERO_WINGS } from "./art/fighters.ts";
import { PICKUPS } from "./art/pickups.ts";
import { COLOURS } from "./art/tones.ts";
import type { Brush } from "./brush.ts";
import type { ShooterPainterConfig } from "./config.ts";
import { FIELD, type Layout } from "./layout.ts";

const WEAPON_LEVELS = 5;
const GAUGE = { width: 84, height: 28, gap: 5 };
/** More than this many are shown as one and a number. */
const MOST_ICONS = 3;

type Gauge = "lives" | "bombs" | "weapon" | "chain";

/** What the player has, and what the boss has left. */
export class Gauges {
  readonly #config: ShooterPainterConfig;
  #multiplier = 1;
  #swell = 0;
  /** The boss's health a moment ago, so that its bar fills as it arrives and shows what a hit took. */
  #trail = 0;

  constructor(config: ShooterPainterConfig) {
    this.#config = config;
  }

  /** In a row below the field if there is room, and otherwise in its lower corners. */
  paint(brush: Brush, game: ShooterGame, layout: Layout, ship: Point, ms: number): void {
    const { context } = brush;
    const shown: Gauge[] = game.mode === "original" ? ["lives"] : ["lives", "bombs", "weapon", "chain"];
    this.#swell = game.multiplier > this.#multiplier ? 1 : approach(this.#swell, 0, ms, 90);
    this.#multiplier = game.multiplier;
    const pitch = GAUGE.width + GAUGE.gap;
    const zoom = layout.tray ? Math.min(layout.zoom * 1.3, FIELD.width / (pitch * 4 - GAUGE.gap)) : layout.zoom;
    for (const [place, gauge] of shown.entries()) {
      const inTray = FIELD.width / 2 + (place - (shown.length - 1) / 2) * pitch * zoom;
      const inset = (6 + GAUGE.width / 2 + (place < 2 ? place : 3 - place) * pitch) * zoom;
      const x = layout.tray ? inTray : place < 2 ? inset : FIELD.width - inset;
      const y = FIELD.height + (layout.tray ? 26 : -20) * zoom;
      context.save();
      context.translate(x, y);
      context.scale(zoom, zoom);
      // A gauge fades rather than hide the ship.
      const clearance = Math.hypot((ship.x - x) / 1.6, ship.y - y) / zoom;
      if (!layout.tray) context.globalAlpha = clamp(clearance / 50 - 0.5, 0.25);
      const backing = layout.tray ? COLOURS.raised : `${COLOURS.ink}b3`;
      pill(context, backing, -GAUGE.width / 2, -GAUGE.height / 2, GAUGE.width, GAUGE.height);
      this.#paintGauge(brush, game, gauge);
      // On the field, only the gauge that has no picture is named.
      if (layout.tray || gauge === "chain") {
        const colour = layout.tray ? COLOURS.muted : COLOURS.cream;
        const style = { size: 9.5, colour, caption: true, maxWidth: GAUGE.width };
        brush.write(this.#config.words.shooterHud.gauges[gauge], 0, layout.tray ? 24 : -22, style);
      }
      context.restore();
    }
  }

  paintBoss(brush: Brush, boss: Boss | undefined, zoom: number, ms: number): void {
    this.#trail = boss ? approach(this.#trail, boss.health, ms, 170) : 0;
    if (!boss) return;
    const { context } = brush;
    const width = Math.min(440, (FIELD.width - 28) / zoom);
    const left = -width / 2;
    context.save();
    context.translate(FIELD.width / 2, 0);
    context.scale(zoom, zoom);
    pill(context, `${COLOURS.ink}cc`, left - 2.5, 6, width + 5, 11);
    pill(context, "#ffffff26", left, 8.5, width, 6);
    pill(context, COLOURS.cream, left, 8.5, width * this.#trail, 6);
    pill(context, COLOURS.coral, left, 8.5, width * Math.min(boss.health, this.#trail), 6);
    brush.write(this.#config.words.shooterHud.bosses[boss.name], left + 1, 27, {
      size: 12,
      align: "left",
      caption: true,
    });
    for (let phase = 0; phase < boss.phases; phase++) {
      const x = -left - 5 - phase * 13;
      disc(context, `${COLOURS.ink}cc`, x, 26, 5.5);
      disc(context, phase <= boss.phases - boss.phase ? COLOURS.coral : "#ffffff26", x, 26, 3.5);
    }
    context.restore();
  }

  paintWave(brush: Brush, wave: number, zoom: number): void {
    brush.write(this.#config.words.shooterHud.wave(Math.max(1, wave)), 12 * zoom, 17 * zoom, {
      size: 12 * zoom,
      align: "left",
      caption: true,
    });
  }

  /** For practice, whose score the shell does not show. It makes way for a boss's bar. */
  paintScore(brush: Brush, { score, boss }: ShooterGame, zoom: number): void {
    const style = { size: 12 * zoom, align: "right", caption: true } as const;
    brush.write(this.#config.words.shooterHud.score(score), FIELD.width - 12 * zoom, (boss ? 46 : 17) * zoom, style);
  }

  #paintGauge(brush: Brush, { player, chain, multiplier }: ShooterGame, gauge: Gauge): void {
    const { context } = brush;
    if (gauge === "lives") {
      this.#paintCount(brush, player.lives, (x, alpha) => {
        for (const part of [HERO_WINGS, HERO_BODY]) brush.stamp(part, x, 0, { size: 0.52, alpha });
      });
    } else if (gauge === "bombs") {
      this.#paintCount(brush, player.bombs, (x, alpha) => brush.stamp(PICKUPS.bomb, x, 0, { size: 0.72, alpha }));
    } else if (gauge === "weapon") {
      brush.stamp(PICKUPS.weapon, -26, -0.5, { size: 0.68 });
      for (let level = 0; level < WEAPON_LEVELS; level++) {
        const height = 7 + level * 2.2;
        pill(context, level < player.weapon ? COLOURS.gold : "#ffffff26", -11 + level * 9, 8 - height, 6, height);
      }
    } else {
      const colour = multiplier > 1 ? COLOURS.gold : COLOURS.muted;
      const size = Math.round(18 + this.#swell * 8);
      brush.write(this.#config.words.shooterHud.times(multiplier), -34, 1, {
        size,
        colour,
        align: "left",
        maxWidth: 38,
      });
      brush.write(this.#config.words.number(chain), 34, 1, {
        size: 12,
        colour: COLOURS.muted,
        align: "right",
        maxWidth: 28,
      });
    }
  }

  #paintCount(brush: Brush, count: number, icon: (x: number, alpha: number) => void): void {
    if (count <= MOST_ICONS) {
      for (let n = 0; n < MOST_ICONS; n++) icon((n - 1) * 24, n < count ? 1 : 0.16);
      return;
    }
    icon(-16, 1);
    brush.write(this.#config.words.shooterHud.times(count), 0, 1, { size: 16, align: "left" });
  }
}

/** A bar with round ends. */
function pill(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (width <= 0) return;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(12, height / 2));
  context.fill();
}
