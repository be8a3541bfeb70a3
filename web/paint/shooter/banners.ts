import { CONTINUE_TICKS, TICKS_PER_SECOND } from "../../../assembly/shooter/layout.ts";
import { keyFor, lastUsed } from "../../app/input/prompts.ts";
import { text } from "../../app/language/index.ts";
import { wants } from "../../app/storage/preferences.ts";
import type { ShooterGame } from "../../engine/shooter/types.ts";
import { clamp, idleTime, smooth, spring, TURN } from "../motion.ts";
import { disc, line, sparkle } from "../shapes.ts";
import { COLOURS } from "./art/tones.ts";
import { FIELD } from "./layout.ts";
import { write } from "./lettering.ts";

const { gold, coral, muted, ink } = COLOURS;
const FADE_MS = 260;

interface Telling {
  readonly ms: number;
  readonly progress: number;
  readonly touch: boolean;
  readonly zoom: number;
}

type Context = CanvasRenderingContext2D;

/** The words that announce each act. */
export class Banners {
  bonus = 0;
  /** The last banner, kept so that it can fade once its act is over. */
  #paint: ((context: Context) => void) | undefined;
  #shown = 0;

  paint(context: Context, game: ShooterGame, telling: Telling): void {
    const banner = game.status !== "over" ? this.#bannerOf(game, telling) : undefined;
    this.#paint = banner ?? this.#paint;
    this.#shown = clamp(this.#shown + (banner ? telling.ms : -telling.ms) / FADE_MS);
    if (this.#shown === 0 || game.status === "over") return;
    context.save();
    context.globalAlpha = smooth(this.#shown);
    context.translate(FIELD.width / 2, FIELD.height * 0.42);
    context.scale(telling.zoom, telling.zoom);
    this.#paint?.(context);
    context.restore();
  }

  #bannerOf(game: ShooterGame, { progress, touch }: Telling): ((context: Context) => void) | undefined {
    const words = text.shooterHud;
    const ticks = game.actTicks + progress;
    const { stage, continues, score } = game;
    // The dawn stays behind the card that announces the win, which takes the place of the words.
    if (game.status === "won") return (context) => paintDawn(context, 1);
    switch (game.act) {
      case "title": {
        const caption = game.mode === "endless" ? words.wave(game.wave + 1) : words.stage(stage);
        return (context) => paintTitle(context, ticks, caption, words.stages[stage - 1]);
      }
      case "warning":
        return (context) => paintWarning(context, ticks);
      case "clear": {
        const caption = this.bonus > 0 ? words.bonus(this.bonus) : words.stages[stage - 1];
        return (context) => paintTitle(context, ticks, caption, words.clear);
      }
      case "continue":
        return (context) => paintContinue(context, ticks, continues, touch);
      case "ending":
        return (context) => paintEnding(context, ticks, score);
      default:
        return undefined;
    }
  }
}

function paintBand(context: Context, colour: string, halfHeight: number): void {
  context.fillStyle = colour;
  context.fillRect(-FIELD.width, -halfHeight, FIELD.width * 2, halfHeight * 2);
}

function paintTitle(context: Context, ticks: number, caption: string, title: string): void {
  const open = wants("reducedMotion") ? 1 : spring(ticks / 45);
  paintBand(context, `${ink}8c`, 50 * smooth(ticks / 16));
  write(context, caption, (open - 1) * 60, -27, { size: 14, caption: true });
  write(context, title, (1 - open) * 90, 6, { size: 40, colour: gold, maxWidth: 370 });
  for (const side of [-1, 1]) line(context, `${gold}99`, 1.5, [side * 13, 37, side * (13 + 100 * open), 37]);
  sparkle(context, gold, 0, 37, 7 * open);
}

function paintWarning(context: Context, ticks: number): void {
  paintBand(context, "#3d0f0ab3", 46);
  context.fillStyle = coral;
  context.beginPath();
  for (const side of [-1, 1]) {
    for (let x = -360 + ((idleTime(ticks) * side) % 28); x < 360; x += 28) {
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
  write(context, text.shooterHud.approaching, 0, 22, { size: 13, caption: true, maxWidth: 370 });
  context.globalAlpha *= 0.9 + 0.1 * Math.cos(ticks / 7);
  write(context, text.shooterHud.warning, 0, -8, { size: 38, colour: "#ff9670", caption: true, maxWidth: 370 });
}

function paintContinue(context: Context, ticks: number, continues: number, touch: boolean): void {
  const words = text.shooterHud;
  const left = clamp(1 - ticks / CONTINUE_TICKS);
  paintBand(context, `${ink}c4`, FIELD.height);
  write(context, words.continue, 0, -62, { size: 36 });
  disc(context, COLOURS.raised, 0, 14, 42);
  context.strokeStyle = left > 0.3 ? gold : coral;
  context.lineWidth = 6;
  context.lineCap = "round";
  context.beginPath();
  context.arc(0, 14, 42, -TURN / 4, TURN * (left - 0.25));
  context.stroke();
  write(context, text.number(Math.ceil((left * CONTINUE_TICKS) / TICKS_PER_SECOND)), 0, 17, { size: 44, colour: gold });
  write(context, touch ? words.continueByTouch : words.continueByKeys(lastUsed.gamepad ? "B" : keyFor("bomb")), 0, 86, {
    size: 17,
    maxWidth: 380,
  });
  write(context, words.continuesLeft(continues), 0, 112, { size: 13, colour: muted, maxWidth: 380 });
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

function paintEnding(context: Context, ticks: number, score: number): void {
  const words = text.shooterHud;
  const alpha = context.globalAlpha;
  const after = (start: number): void => {
    context.globalAlpha = alpha * smooth((ticks - start) / 45);
  };
  paintDawn(context, smooth(ticks / 200));
  after(40);
  write(context, words.ending.title, 0, -44, { size: 38, maxWidth: 380 });
  for (const [n, sentence] of words.ending.lines.entries()) {
    after(130 + n * 80);
    write(context, sentence, 0, 2 + n * 25, { size: 16, maxWidth: 380 });
  }
  after(330);
  write(context, words.ending.score(score), 0, 74, { size: 22, colour: gold, maxWidth: 380 });
}
