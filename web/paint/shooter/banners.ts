import { CONTINUE_TICKS, TICKS_PER_SECOND } from "../../../assembly/shooter/layout.ts";
import type { ShooterGame } from "../../engine/shooter/types.ts";
import { clamp, idleTime, smooth, spring, TURN } from "../motion.ts";
import { disc, line, sparkle } from "../shapes.ts";
import { COLOURS } from "./art/tones.ts";
import type { Brush } from "./brush.ts";
import type { ShooterPainterConfig } from "./config.ts";
import { FIELD } from "./layout.ts";

const { gold, coral, muted, ink } = COLOURS;
const FADE_MS = 260;

type Context = CanvasRenderingContext2D;
type Banner = (brush: Brush) => void;

/** The words that announce each act. */
export class Banners {
  bonus = 0;
  readonly #config: ShooterPainterConfig;
  /** The last banner, kept so that it can fade once its act is over. */
  #paint: Banner | undefined;
  #shown = 0;

  constructor(config: ShooterPainterConfig) {
    this.#config = config;
  }

  paint(brush: Brush, game: ShooterGame, progress: number, ms: number, zoom: number): void {
    const { context } = brush;
    const banner = game.status !== "over" ? this.#bannerOf(game, progress) : undefined;
    this.#paint = banner ?? this.#paint;
    this.#shown = clamp(this.#shown + (banner ? ms : -ms) / FADE_MS);
    if (this.#shown === 0 || game.status === "over") return;
    context.save();
    context.globalAlpha = smooth(this.#shown);
    context.translate(FIELD.width / 2, FIELD.height * 0.42);
    context.scale(zoom, zoom);
    this.#paint?.(brush);
    context.restore();
  }

  #bannerOf(game: ShooterGame, progress: number): Banner | undefined {
    const config = this.#config;
    const words = config.words.shooterHud;
    const ticks = game.actTicks + progress;
    const { stage, continues, score } = game;
    // The dawn stays behind the card that announces the win, which takes the place of the words.
    if (game.status === "won") return ({ context }) => paintDawn(context, 1);
    switch (game.act) {
      case "title": {
        const caption = game.mode === "endless" ? words.wave(game.wave + 1) : words.stage(stage);
        return (brush) => paintTitle(brush, config, ticks, caption, words.stages[stage - 1]);
      }
      case "warning":
        return (brush) => paintWarning(brush, config, ticks);
      case "clear": {
        const caption = this.bonus > 0 ? words.bonus(this.bonus) : words.stages[stage - 1];
        return (brush) => paintTitle(brush, config, ticks, caption, words.clear);
      }
      case "continue":
        return (brush) => paintContinue(brush, config, ticks, continues);
      case "ending":
        return (brush) => paintEnding(brush, config, ticks, score);
      default:
        return undefined;
    }
  }
}

function paintBand(context: Context, colour: string, halfHeight: number): void {
  context.fillStyle = colour;
  context.fillRect(-FIELD.width, -halfHeight, FIELD.width * 2, halfHeight * 2);
}

function paintTitle(brush: Brush, config: ShooterPainterConfig, ticks: number, caption: string, title: string): void {
  const { context } = brush;
  const open = config.preferences.reducedMotion ? 1 : spring(ticks / 45);
  paintBand(context, `${ink}8c`, 50 * smooth(ticks / 16));
  brush.write(caption, (open - 1) * 60, -27, { size: 14, caption: true });
  brush.write(title, (1 - open) * 90, 6, { size: 40, colour: gold, maxWidth: 370 });
  for (const side of [-1, 1]) line(context, `${gold}99`, 1.5, [side * 13, 37, side * (13 + 100 * open), 37]);
  sparkle(context, gold, 0, 37, 7 * open);
}

function paintWarning(brush: Brush, config: ShooterPainterConfig, ticks: number): void {
  const { context } = brush;
  paintBand(context, "#3d0f0ab3", 46);
  context.fillStyle = coral;
  context.beginPath();
  for (const side of [-1, 1]) {
    for (let x = -360 + ((idleTime(ticks, config.preferences) * side) % 28); x < 360; x += 28) {
      const y = side * 42 - 4;
      context.moveTo(x, y + 8);
      for (const [across, down] of [
        [8, 0],
        [22, 0],
        [14, 8],
      ])
        context.lineTo(x + across, y + down);
    }
  }
  context.fill();
  brush.write(config.words.shooterHud.approaching, 0, 22, { size: 13, caption: true, maxWidth: 370 });
  context.globalAlpha *= 0.9 + 0.1 * Math.cos(ticks / 7);
  brush.write(config.words.shooterHud.warning, 0, -8, { size: 38, colour: "#ff9670", caption: true, maxWidth: 370 });
}

function paintContinue(brush: Brush, config: ShooterPainterConfig, ticks: number, continues: number): void {
  const { context } = brush;
  const words = config.words.shooterHud;
  const left = clamp(1 - ticks / CONTINUE_TICKS);
  paintBand(context, `${ink}c4`, FIELD.height);
  brush.write(words.continue, 0, -62, { size: 36 });
  disc(context, COLOURS.raised, 0, 14, 42);
  context.strokeStyle = left > 0.3 ? gold : coral;
  context.lineWidth = 6;
  context.lineCap = "round";
  context.beginPath();
  context.arc(0, 14, 42, -TURN / 4, TURN * (left - 0.25));
  context.stroke();
  brush.write(config.words.number(Math.ceil((left * CONTINUE_TICKS) / TICKS_PER_SECOND)), 0, 17, {
    size: 44,
    colour: gold,
  });
  brush.write(config.touch?.() ? words.continueByTouch : words.continueByKeys(config.bombKey()), 0, 86, {
    size: 17,
    maxWidth: 380,
  });
  brush.write(words.continuesLeft(continues), 0, 112, { size: 13, colour: muted, maxWidth: 380 });
}

function paintDawn(context: Context, risen: number): void {
  const dawn = context.createLinearGradient(0, -200, 0, 260);
  dawn.addColorStop(0, "#ffc46bd9");
  dawn.addColorStop(0.45, "#e8824a73");
  dawn.addColorStop(1, "#e8824a00");
  context.globalAlpha *= risen;
  context.fillStyle = dawn;
  context.fillRect(-FIELD.width / 2, -FIELD.height / 2, FIELD.width, FIELD.height + 40);
}

function paintEnding(brush: Brush, config: ShooterPainterConfig, ticks: number, score: number): void {
  const { context } = brush;
  const words = config.words.shooterHud;
  const alpha = context.globalAlpha;
  const after = (start: number): void => {
    context.globalAlpha = alpha * smooth((ticks - start) / 45);
  };
  paintDawn(context, smooth(ticks / 200));
  after(40);
  brush.write(words.ending.title, 0, -44, { size: 38, maxWidth: 380 });
  for (const [n, sentence] of words.ending.lines.entries()) {
    after(130 + n * 80);
    brush.write(sentence, 0, 2 + n * 25, { size: 16, maxWidth: 380 });
  }
  after(330);
  brush.write(words.ending.score(score), 0, 74, { size: 22, colour: gold, maxWidth: 380 });
}
