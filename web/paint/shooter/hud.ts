// The gauges, and the banners that announce each act.

import { CONTINUE_TICKS, TICKS_PER_SECOND } from "../../../assembly/shooter/layout.ts";
import type { Point } from "../../engine/point.ts";
import type { Boss, ShooterGame } from "../../engine/shooter/types.ts";
import { approach, clamp, idleTime, smooth, spring, TURN } from "../motion.ts";
import { circle, disc, line, placed, rect, roundRect, sparkle } from "../shapes.ts";
import type { Context } from "../surface.ts";
import { type Art, COLOURS } from "./art.ts";
import type { Graphics } from "./graphics.ts";
import type { Layout } from "./layout.ts";
import { HERO_BODY, HERO_WINGS } from "./poster-sprites.ts";
import { PICKUPS } from "./sprites.ts";

const { gold, coral, cream, muted, ink, raised } = COLOURS;
const WEAPON_LEVELS = 5;
const GAUGE = { width: 84, height: 28, gap: 5 };
/** More than this many are shown as one and a number. */
const MOST_ICONS = 3;

type Gauge = "lives" | "bombs" | "weapon" | "chain";

/** What the player has, and what the boss has left. */
export class Gauges {
  #multiplier = 1;
  #swell = 0;
  /** The boss's health a moment ago, so that its bar fills as it arrives and shows what a hit took. */
  #trail = 0;

  /** In a row outside the field if there is room, and otherwise in its lower corners. */
  paint(graphics: Graphics, game: ShooterGame, layout: Layout, ship: Point, ms: number): void {
    const { context, field } = graphics;
    const shown: Gauge[] = game.mode === "original" ? ["lives"] : ["lives", "bombs", "weapon", "chain"];
    this.#swell = game.multiplier > this.#multiplier ? 1 : approach(this.#swell, 0, ms, 90);
    this.#multiplier = game.multiplier;
    const pitch = GAUGE.width + GAUGE.gap;
    const zoom = layout.tray ? Math.min(layout.zoom * 1.3, field.width / (pitch * 4 - GAUGE.gap)) : layout.zoom;
    for (const [place, gauge] of shown.entries()) {
      const inTray = field.width / 2 + (place - (shown.length - 1) / 2) * pitch * zoom;
      const inset = (6 + GAUGE.width / 2 + (place < 2 ? place : 3 - place) * pitch) * zoom;
      const x = layout.tray ? inTray : place < 2 ? inset : field.width - inset;
      const y = layout.tray === "above" ? -42 * zoom : field.height + (layout.tray ? 26 : -20) * zoom;
      placed(context, x, y, zoom, 0, () => {
        // A gauge fades rather than hide the ship.
        const clearance = Math.hypot((ship.x - x) / 1.6, ship.y - y) / zoom;
        if (!layout.tray) context.globalAlpha = clamp(clearance / 50 - 0.5, 0.25);
        const backing = layout.tray ? raised : `${ink}b3`;
        pill(context, backing, -GAUGE.width / 2, -GAUGE.height / 2, GAUGE.width, GAUGE.height);
        this.#paintGauge(graphics, game, gauge);
        // On the field, only the gauge that has no picture is named.
        if (layout.tray || gauge === "chain") {
          const colour = layout.tray ? muted : cream;
          const style = { size: 9.5, colour, caption: true, maxWidth: GAUGE.width };
          graphics.drawText(graphics.words.gauges[gauge], 0, layout.tray ? 24 : -22, style);
        }
      });
    }
  }

  paintBoss(graphics: Graphics, boss: Boss | undefined, zoom: number, ms: number): void {
    this.#trail = boss ? approach(this.#trail, boss.health, ms, 170) : 0;
    if (!boss) return;
    const { context, field } = graphics;
    const width = Math.min(440, (field.width - 28) / zoom);
    const left = -width / 2;
    placed(context, field.width / 2, 0, zoom, 0, () => {
      pill(context, `${ink}cc`, left - 2.5, 6, width + 5, 11);
      pill(context, "#ffffff26", left, 8.5, width, 6);
      pill(context, cream, left, 8.5, width * this.#trail, 6);
      pill(context, coral, left, 8.5, width * Math.min(boss.health, this.#trail), 6);
      graphics.drawText(graphics.words.bosses[boss.name], left + 1, 27, { size: 12, align: "left", caption: true });
      for (let phase = 0; phase < boss.phases; phase++) {
        const x = -left - 5 - phase * 13;
        disc(context, `${ink}cc`, x, 26, 5.5);
        disc(context, phase <= boss.phases - boss.phase ? coral : "#ffffff26", x, 26, 3.5);
      }
    });
  }

  paintWave(graphics: Graphics, wave: number, zoom: number): void {
    const style = { size: 12 * zoom, align: "left", caption: true } as const;
    graphics.drawText(graphics.words.wave(Math.max(1, wave)), 12 * zoom, 17 * zoom, style);
  }

  /** For practice, whose score the page's bar does not show. It makes way for a boss's bar. */
  paintScore(graphics: Graphics, { score, boss }: ShooterGame, zoom: number): void {
    const style = { size: 12 * zoom, align: "right", caption: true } as const;
    graphics.drawText(graphics.words.score(score), graphics.field.width - 12 * zoom, (boss ? 46 : 17) * zoom, style);
  }

  #paintGauge(graphics: Graphics, { player, chain, multiplier }: ShooterGame, gauge: Gauge): void {
    const { context, config, words } = graphics;
    if (gauge === "lives") {
      paintCount(graphics, player.lives, [HERO_WINGS, HERO_BODY], 0.52);
    } else if (gauge === "bombs") {
      paintCount(graphics, player.bombs, [PICKUPS.bomb], 0.72);
    } else if (gauge === "weapon") {
      graphics.drawSprite(PICKUPS.weapon, -26, -0.5, { size: 0.68 });
      for (let level = 0; level < WEAPON_LEVELS; level++) {
        const height = 7 + level * 2.2;
        pill(context, level < player.weapon ? gold : "#ffffff26", -11 + level * 9, 8 - height, 6, height);
      }
    } else {
      const colour = multiplier > 1 ? gold : muted;
      const size = Math.round(18 + this.#swell * 8);
      graphics.drawText(words.times(multiplier), -34, 1, { size, colour, align: "left", maxWidth: 38 });
      graphics.drawText(config.words.number(chain), 34, 1, { size: 12, colour: muted, align: "right", maxWidth: 28 });
    }
  }
}

function paintCount(graphics: Graphics, count: number, parts: readonly Art[], size: number): void {
  const icon = (x: number, alpha: number): void => {
    for (const part of parts) graphics.drawSprite(part, x, 0, { size, alpha });
  };
  if (count <= MOST_ICONS) {
    for (let n = 0; n < MOST_ICONS; n++) icon((n - 1) * 24, n < count ? 1 : 0.16);
  } else {
    icon(-16, 1);
    graphics.drawText(graphics.words.times(count), 0, 1, { size: 16, align: "left" });
  }
}

/** A bar with round ends. */
function pill(context: Context, colour: string, x: number, y: number, width: number, height: number): void {
  if (width > 0) roundRect(context, colour, x, y, width, height, Math.min(12, height / 2));
}

const FADE_MS = 260;

type Banner = (graphics: Graphics) => void;

/** The words that announce each act. */
export class Banners {
  bonus = 0;
  /** The last banner, kept so that it can fade once its act is over. */
  #paint: Banner | undefined;
  #shown = 0;

  paint(graphics: Graphics, game: ShooterGame, progress: number, ms: number, zoom: number): void {
    const { context, field } = graphics;
    const banner = game.status !== "over" ? this.#bannerOf(graphics, game, progress) : undefined;
    this.#paint = banner ?? this.#paint;
    this.#shown = clamp(this.#shown + (banner ? ms : -ms) / FADE_MS);
    if (this.#shown === 0 || game.status === "over") return;
    placed(context, field.width / 2, field.height * 0.42, zoom, 0, () => {
      context.globalAlpha = smooth(this.#shown);
      this.#paint?.(graphics);
    });
  }

  #bannerOf({ words }: Graphics, game: ShooterGame, progress: number): Banner | undefined {
    const ticks = game.actTicks + progress;
    const { stage, continues, score } = game;
    // The dawn stays behind the card that announces the win, which takes the place of the words.
    if (game.status === "won") return (graphics) => paintDawn(graphics, 1);
    switch (game.act) {
      case "title": {
        const caption = game.mode === "endless" ? words.wave(game.wave + 1) : words.stage(stage);
        return (graphics) => paintTitle(graphics, ticks, caption, words.stages[stage - 1]);
      }
      case "warning":
        return (graphics) => paintWarning(graphics, ticks);
      case "clear": {
        const caption = this.bonus > 0 ? words.bonus(this.bonus) : words.stages[stage - 1];
        return (graphics) => paintTitle(graphics, ticks, caption, words.clear);
      }
      case "continue":
        return (graphics) => paintContinue(graphics, ticks, continues);
      case "ending":
        return (graphics) => paintEnding(graphics, ticks, score);
      default:
        return undefined;
    }
  }
}

function paintBand({ context, field }: Graphics, colour: string, halfHeight: number): void {
  rect(context, colour, -field.width, -halfHeight, field.width * 2, halfHeight * 2);
}

function paintTitle(graphics: Graphics, ticks: number, caption: string, title: string): void {
  const { context, config } = graphics;
  const open = config.preferences.reducedMotion ? 1 : spring(ticks / 45);
  paintBand(graphics, `${ink}8c`, 50 * smooth(ticks / 16));
  graphics.drawText(caption, (open - 1) * 60, -27, { size: 14, caption: true });
  graphics.drawText(title, (1 - open) * 90, 6, { size: 40, colour: gold, maxWidth: 370 });
  for (const side of [-1, 1]) line(context, `${gold}99`, 1.5, [side * 13, 37, side * (13 + 100 * open), 37]);
  sparkle(context, gold, 0, 37, 7 * open);
}

function paintWarning(graphics: Graphics, ticks: number): void {
  const { context, config, words } = graphics;
  paintBand(graphics, "#3d0f0ab3", 46);
  context.fillStyle = coral;
  context.beginPath();
  for (const side of [-1, 1]) {
    for (let x = -360 + ((idleTime(ticks, config.preferences) * side) % 28); x < 360; x += 28) {
      const y = side * 42 - 4;
      context.moveTo(x, y + 8);
      context.lineTo(x + 8, y);
      context.lineTo(x + 22, y);
      context.lineTo(x + 14, y + 8);
    }
  }
  context.fill();
  graphics.drawText(words.approaching, 0, 22, { size: 13, caption: true, maxWidth: 370 });
  context.globalAlpha *= 0.9 + 0.1 * Math.cos(ticks / 7);
  graphics.drawText(words.warning, 0, -8, { size: 38, colour: "#ff9670", caption: true, maxWidth: 370 });
}

function paintContinue(graphics: Graphics, ticks: number, continues: number): void {
  const { context, config, words } = graphics;
  const left = clamp(1 - ticks / CONTINUE_TICKS);
  paintBand(graphics, `${ink}c4`, graphics.field.height);
  graphics.drawText(words.continue, 0, -62, { size: 36 });
  disc(context, raised, 0, 14, 42);
  context.lineCap = "round";
  circle(context, left > 0.3 ? gold : coral, 6, 0, 14, 42, -TURN / 4, TURN * (left - 0.25));
  const seconds = config.words.number(Math.ceil((left * CONTINUE_TICKS) / TICKS_PER_SECOND));
  graphics.drawText(seconds, 0, 17, { size: 44, colour: gold });
  const prompt = config.touch?.() ? words.continueByTouch : words.continueByKeys(config.bombKey());
  graphics.drawText(prompt, 0, 86, { size: 17, maxWidth: 380 });
  graphics.drawText(words.continuesLeft(continues), 0, 112, { size: 13, colour: muted, maxWidth: 380 });
}

function paintDawn({ context, field }: Graphics, risen: number): void {
  const dawn = context.createLinearGradient(0, -200, 0, 260);
  dawn.addColorStop(0, "#ffc46bd9");
  dawn.addColorStop(0.45, "#e8824a73");
  dawn.addColorStop(1, "#e8824a00");
  context.globalAlpha *= risen;
  rect(context, dawn, -field.width, -field.height, field.width * 2, field.height * 2);
}

function paintEnding(graphics: Graphics, ticks: number, score: number): void {
  const { context, words } = graphics;
  const alpha = context.globalAlpha;
  const after = (start: number): void => {
    context.globalAlpha = alpha * smooth((ticks - start) / 45);
  };
  paintDawn(graphics, smooth(ticks / 200));
  after(40);
  graphics.drawText(words.ending.title, 0, -44, { size: 38, maxWidth: 380 });
  for (const [n, sentence] of words.ending.lines.entries()) {
    after(130 + n * 80);
    graphics.drawText(sentence, 0, 2 + n * 25, { size: 16, maxWidth: 380 });
  }
  after(330);
  graphics.drawText(words.ending.score(score), 0, 74, { size: 22, colour: gold, maxWidth: 380 });
}
