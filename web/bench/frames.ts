// What a frame of a huge board costs in script, measured with the painter that the game uses.

import { text } from "../language/index.ts";
import type { Surface } from "../shell/paint/surface.ts";
import { Board } from "../snake/paint/board.ts";
import { THEMES } from "../snake/paint/themes.ts";
import { Race } from "../snake/showpiece/race.ts";
import { foodScale } from "../snake/sizes.ts";

const BOARD = { width: 4096, height: 4096 };
const WINDOW = { width: 1280, height: 720 };
const FRAME_MS = 1000 / 60;
const FRAMES_PER_TICK = 8;
const WARM_UP_FRAMES = 40;
const MEASURED_FRAMES = 60;
/** Cell sizes in pixels: the usual one, the dearest of each way of painting, and the whole board. */
const CELLS = [30, 16, 1.25, 0.3125, 0];

export interface FrameResult {
  readonly view: string;
  readonly medianMs: number;
  readonly worstMs: number;
}

async function timeFrames(race: Race, board: Board, surface: Surface, signal: AbortSignal): Promise<number[]> {
  const times: number[] = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + MEASURED_FRAMES && !signal.aborted; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (frame % FRAMES_PER_TICK === 0) board.step(race.nextMove);
    board.paint(surface, THEMES.standard, { ms: FRAME_MS, progress: (frame % FRAMES_PER_TICK) / FRAMES_PER_TICK });
    if (frame >= WARM_UP_FRAMES) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/** Plays a half-full board on the canvas at each zoom, and reports each as it is done. */
export async function measureFrames(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  report: (result: FrameResult) => void,
): Promise<void> {
  const context = Object.assign(canvas, WINDOW).getContext("2d") as CanvasRenderingContext2D;
  const race = await Race.prepare(BOARD.width, (BOARD.width * BOARD.height) / 2, foodScale(BOARD));
  let board: Board | undefined;
  try {
    board = new Board(race.game);
    for (const cell of CELLS) {
      board.camera.zoomTo(cell);
      const times = await timeFrames(race, board, { context, ...WINDOW, density: 1 }, signal);
      if (signal.aborted) return;
      const view = cell ? text.snake.pixelsACell(cell) : text.snake.wholeBoard;
      report({ view, medianMs: times[times.length >> 1], worstMs: times[times.length - 1] });
    }
  } finally {
    board?.dispose();
    race.game.dispose();
  }
}
