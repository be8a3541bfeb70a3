// Reads the board's canvas. In a flat theme the board is all that is painted, so its place is found and not assumed.
import type { User } from "./user.ts";

/** The canvas and the painted part of it, in the screen's own pixels. */
export function measureBoard({ page }: User) {
  return page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [canvas.width, canvas.height, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[i * 4 + 3] < 255) continue;
      const [x, y] = [i % canvas.width, Math.floor(i / canvas.width)];
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    }
    const box = canvas.getBoundingClientRect();
    return {
      canvas: { width: canvas.width, height: canvas.height },
      covered: { width: Math.round(box.width * devicePixelRatio), height: Math.round(box.height * devicePixelRatio) },
      board: { left, top, width: right - left, height: bottom - top },
    };
  });
}

/** The `[red, green, blue]` of each pixel in a rectangle of the canvas. */
export function pixelsIn({ page }: User, x: number, y: number, width = 1, height = 1): Promise<number[][]> {
  return page.evaluate((area) => {
    const context = document.querySelector("canvas").getContext("2d");
    const { data } = context.getImageData(...area);
    return Array.from({ length: data.length / 4 }, (_, i) => [...data.slice(i * 4, i * 4 + 3)]);
  }, [x, y, width, height].map(Math.floor));
}

/** Gives a reader of the colour in a cell: its middle, or a point `within` of the way across and down it. */
export async function cellColours(user: User) {
  const [{ board }, { width }] = await Promise.all([measureBoard(user), user.game()]);
  const cell = board.width / width;
  return async ({ x, y }: { x: number; y: number }, within = 0.5) =>
    (await pixelsIn(user, board.left + (x + within) * cell, board.top + (y + within) * cell))[0];
}

/** A colour's plain name, for those that the themes give no numbers for. */
export function nameOf([red, green, blue]: number[]): string {
  const [least, middle, most] = [red, green, blue].sort((a, b) => a - b);
  if (most === 0) return "black";
  if (most - least < 16) return most < 96 ? "dark grey" : "grey";
  if (most < 160 || middle > most / 2) return `rgb(${red},${green},${blue})`;
  return { [red]: "red", [green]: "green", [blue]: "blue" }[most];
}
