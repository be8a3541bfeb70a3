// What a frame costs in script, measured with the painters that the games use.

import { text } from "../../app/language/index.ts";
import { foodScale } from "../../app/snake/settings.ts";
import { Race } from "../../app/snake/showpiece/race.ts";
import { FIELD_SIZES } from "../../engine/shooter/names.ts";
import { bulletViews } from "../../engine/shooter/read.ts";
import { Storm } from "../../engine/shooter/storm.ts";
import { BulletPainter } from "../../paint/shooter/bullets.ts";
import { layOut } from "../../paint/shooter/layout.ts";
import { loadArt, SnakePainter } from "../../paint/snake/painter.ts";
import type { Surface } from "../../paint/surface.ts";
import { Clock, watchTick } from "../../player/driver.ts";
import { bossFight, LOOK, MEASURED_GAME_MS, type Scene, standard } from "./phone-games.ts";

const BOARD = { width: 4096, height: 4096 };
const WINDOW = { width: 1280, height: 720, density: 1 };
/** 390×844 CSS pixels. */
const PHONE = { width: 1170, height: 2532, density: 3 };
const FRAME_MS = 1000 / 60;
const FRAMES_PER_TICK = 8;
const WARM_UP_FRAMES = 40;
const MEASURED_FRAMES = 60;
/** Cell sizes in pixels: the usual one, the dearest of each way of painting, and the whole board. */
const CELLS = [30, 16, 1.25, 0.3125, 0];
const BULLETS = 5000;
const BOARD_LIMIT_MS = 4;
const BULLETS_LIMIT_MS = 8;
/** Still within a frame on a processor four times slower. */
const GAME_LIMIT_MS = 4;

export interface FrameResult {
  readonly view: string;
  readonly medianMs: number;
  readonly worstMs: number;
  /** The median should be under this. */
  readonly limitMs: number;
}

type Timer = (view: string, limitMs: number, paintFrame: (frame: number) => void, frames?: number) => Promise<void>;

async function measureBoard(surface: Surface, time: Timer): Promise<void> {
  const words = text.bench.frames;
  await loadArt();
  const race = await Race.prepare(BOARD.width, (BOARD.width * BOARD.height) / 2, foodScale(BOARD));
  let board: SnakePainter | undefined;
  try {
    board = new SnakePainter(race.game, LOOK);
    for (const cell of CELLS) {
      board.camera.zoomTo(cell);
      await time(cell ? words.pixelsACell(cell) : words.wholeBoard, BOARD_LIMIT_MS, (frame) => {
        const progress = (frame % FRAMES_PER_TICK) / FRAMES_PER_TICK;
        if (progress === 0) {
          board?.beforeTick();
          race.game.step(race.nextMove);
          board?.afterTick(race.game.events());
        }
        board?.render(surface, progress, FRAME_MS);
      });
    }
  } finally {
    board?.dispose();
    race.game.dispose();
  }
}

/** All of them crowd the game's own field, laid out as the game would on this surface. */
async function measureBullets(surface: Surface, time: Timer): Promise<void> {
  const { context, width, height } = surface;
  const { left, top, scale } = layOut(surface, FIELD_SIZES.wide);
  const storm = new Storm(BULLETS, 1, FIELD_SIZES.wide);
  const painter = new BulletPainter(scale);
  await time(text.bench.frames.bullets(BULLETS), BULLETS_LIMIT_MS, () => {
    storm.run(1);
    context.clearRect(0, 0, width, height);
    context.translate(left, top);
    painter.paint(context, bulletViews(storm));
    context.resetTransform();
  }).finally(() => storm.dispose());
}

async function measureGame<Event>(view: string, scene: Scene<Event>, surface: Surface, time: Timer): Promise<void> {
  const { game, painter, step, dispose } = scene;
  const clock = new Clock(game);
  const tick = (): void => watchTick(game, painter, step);
  const playFrame = (): void => painter.render(surface, clock.advance(FRAME_MS, tick), FRAME_MS);
  await time(view, GAME_LIMIT_MS, playFrame, MEASURED_GAME_MS / FRAME_MS).finally(dispose);
}

function resize(canvas: HTMLCanvasElement, { width, height, density }: typeof WINDOW): Surface {
  const context = Object.assign(canvas, { width, height }).getContext("2d") as CanvasRenderingContext2D;
  return { context, width, height, density, fontFamily: getComputedStyle(canvas).fontFamily };
}

/** Plays a half-full board at each zoom, a storm, and both games as on a phone. Reports each as it is done. */
export async function measureFrames(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  report: (result: FrameResult) => void,
): Promise<void> {
  const time: Timer = async (view, limitMs, paintFrame, frames = MEASURED_FRAMES) => {
    const times: number[] = [];
    for (let frame = 0; frame < WARM_UP_FRAMES + frames; frame++) {
      if (signal.aborted) return;
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      paintFrame(frame);
      if (frame >= WARM_UP_FRAMES) times.push(performance.now() - start);
    }
    times.sort((a, b) => a - b);
    report({ view, medianMs: times[times.length >> 1], worstMs: times[times.length - 1], limitMs });
  };
  const words = text.bench.frames;
  for (const measure of [
    () => measureBoard(resize(canvas, WINDOW), time),
    () => measureBullets(resize(canvas, WINDOW), time),
    () => measureGame(words.standard, standard(), resize(canvas, PHONE), time),
    () => measureGame(words.wideBoss, bossFight("wide"), resize(canvas, PHONE), time),
    () => measureGame(words.uprightBoss, bossFight("upright"), resize(canvas, PHONE), time),
  ]) {
    if (!signal.aborted) await measure();
  }
}
