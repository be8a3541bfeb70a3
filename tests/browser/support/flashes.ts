// Measures flashing by WCAG 2.3.1's thresholds: a flash is a pair of opposite changes in relative luminance of 0.1 or
// more, where the darker side is below 0.8.
import type { User } from "./user.ts";

/** WCAG allows more than three flashes a second in up to a quarter of any third by third of the screen. */
export const MOST_FLASHING_SHARE = 0.25;

/** Each is the largest share that any third by third of the canvas reached. */
interface Flashing {
  /** Points that have flashed more than three times in the last second, and go on. A stream of bullets makes those. */
  restless: number;
  /** Those of them that went the same way within 50 ms, and so flash as one. */
  together: number;
}

/** Plays `seconds` at 60 frames a second. `eachFrame` runs in the page, given the frame's number. */
export async function measureFlashing(
  { page }: User,
  seconds: number,
  eachFrame = (_frame: number) => {},
): Promise<Flashing> {
  await page.evaluate(`window.eachFrame = ${eachFrame};0`);
  return page.evaluate(async (seconds) => {
    const [WIDTH, HEIGHT, FPS] = [120, 90, 60];
    const small = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });
    small.imageSmoothingEnabled = false;
    const linear = Array.from({ length: 256 }, (_, n) => (n < 11 ? n / 3294.6 : ((n / 255 + 0.055) / 1.055) ** 2.4));
    const spots = Array.from({ length: WIDTH * HEIGHT }, () => ({ extreme: Number.NaN, heading: 0, changes: [] }));

    function follow(spot, light, frame) {
      const change = light - spot.extreme;
      if (Number.isNaN(change) || change * spot.heading > 0) spot.extreme = light;
      else if (Math.abs(change) >= 0.1 && Math.min(light, spot.extreme) < 0.8) {
        Object.assign(spot, { extreme: light, heading: Math.sign(change) }).changes.push(frame);
      }
    }

    function largestShare(counts) {
      // How many count above and to the left of each corner.
      const sums = Array.from({ length: HEIGHT + 1 }, () => new Uint16Array(WIDTH + 1));
      let most = 0;
      for (let y = 1; y <= HEIGHT; y++) {
        for (let x = 1; x <= WIDTH; x++) {
          const own = Number(counts(spots[(y - 1) * WIDTH + x - 1]));
          sums[y][x] = own + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
          const [left, top] = [x - WIDTH / 3, y - HEIGHT / 3];
          if (left >= 0 && top >= 0) most = Math.max(most, sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left]);
        }
      }
      return most / (spots.length / 9);
    }

    let [restless, together] = [0, 0];
    for (let frame = 0; frame < seconds * FPS; frame++) {
      await stepFrames(1, 1000 / FPS);
      window.eachFrame(frame);
      small.fillRect(0, 0, WIDTH, HEIGHT);
      small.drawImage(document.querySelector("canvas"), 0, 0, WIDTH, HEIGHT);
      const { data } = small.getImageData(0, 0, WIDTH, HEIGHT);
      spots.forEach((spot, i) => {
        const light =
          0.2126 * linear[data[i * 4]] + 0.7152 * linear[data[i * 4 + 1]] + 0.0722 * linear[data[i * 4 + 2]];
        follow(spot, light, frame);
      });
      const flashed = ({ changes }, ms) => changes.at(-7) > frame - FPS && changes.at(-1) > frame - (ms * FPS) / 1000;
      restless = Math.max(
        restless,
        largestShare((spot) => flashed(spot, 165)),
      );
      for (const way of [-1, 1])
        together = Math.max(
          together,
          largestShare((spot) => spot.heading === way && flashed(spot, 50)),
        );
    }
    return { restless, together };
  }, seconds);
}
