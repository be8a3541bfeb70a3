// Measures flashing point by point, by the definitions of WCAG 2.3.1. A flash is a pair of opposite changes.
import type { User } from "./user.ts";

/** WCAG allows more than three flashes a second in up to a quarter of any third by third of the screen. */
export const MOST_FLASHING_SHARE = 0.25;

/** Each is the largest share of any third by third of the canvas that flashed more than three times in one second. */
interface Flashing {
  /** Changes in relative luminance of 0.1 or more, where the darker side is below 0.8. */
  general: number;
  /** Changes to or from a saturated red, of more than 0.2 in the CIE 1976 chromaticity diagram. */
  red: number;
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

    function colourOf(r, g, b) {
      const light = 0.2126 * r + 0.7152 * g + 0.0722 * b;
      const x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
      const sum = x + 15 * light + 3 * (0.0193 * r + 0.1192 * g + 0.9505 * b);
      // Black has no chromaticity of its own, so it takes that of grey.
      if (sum === 0) return { ...colourOf(1, 1, 1), light };
      return { light, redness: r / (r + g + b), u: (4 * x) / sum, v: (9 * light) / sum };
    }

    const tests = [
      {
        rise: (from, to) => to.light - from.light,
        counts: (from, to) => Math.abs(to.light - from.light) >= 0.1 && Math.min(from.light, to.light) < 0.8,
      },
      {
        rise: (from, to) => to.redness - from.redness,
        counts: (from, to) =>
          Math.max(from.redness, to.redness) >= 0.8 && Math.hypot(to.u - from.u, to.v - from.v) > 0.2,
      },
    ].map((test) => ({
      ...test,
      most: 0,
      spots: Array.from({ length: WIDTH * HEIGHT }, () => ({ extreme: undefined, heading: 0, changes: [] })),
    }));

    /** A change is measured from the last peak or valley, however many frames it takes. */
    function follow({ rise, counts }, spot, colour, frame) {
      spot.extreme ??= colour;
      const change = rise(spot.extreme, colour);
      if (change * spot.heading > 0) spot.extreme = colour;
      else if (counts(spot.extreme, colour)) {
        Object.assign(spot, { extreme: colour, heading: Math.sign(change) }).changes.push(frame);
      }
    }

    // How many flash above and to the left of each corner.
    const sums = Array.from({ length: HEIGHT + 1 }, () => new Uint16Array(WIDTH + 1));

    function largestShare(spots, frame) {
      let most = 0;
      for (let y = 1; y <= HEIGHT; y++) {
        for (let x = 1; x <= WIDTH; x++) {
          const { changes } = spots[(y - 1) * WIDTH + x - 1];
          // Three flashes are six changes.
          const own = changes.length > 6 && changes[changes.length - 7] > frame - FPS ? 1 : 0;
          sums[y][x] = own + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
          const [left, top] = [x - WIDTH / 3, y - HEIGHT / 3];
          if (left >= 0 && top >= 0) most = Math.max(most, sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left]);
        }
      }
      return most / (spots.length / 9);
    }

    let before: Uint32Array | undefined;
    for (let frame = 0; frame < seconds * FPS; frame++) {
      await stepFrames(1, 1000 / FPS);
      window.eachFrame(frame);
      small.fillRect(0, 0, WIDTH, HEIGHT);
      small.drawImage(document.querySelector("canvas"), 0, 0, WIDTH, HEIGHT);
      const { data } = small.getImageData(0, 0, WIDTH, HEIGHT);
      const points = new Uint32Array(data.buffer);
      for (let i = 0; i < WIDTH * HEIGHT; i++) {
        // Most points keep their colour, and following those changes nothing.
        if (points[i] === before?.[i]) continue;
        const colour = colourOf(linear[data[i * 4]], linear[data[i * 4 + 1]], linear[data[i * 4 + 2]]);
        for (const test of tests) follow(test, test.spots[i], colour, frame);
      }
      before = points;
      for (const test of tests) test.most = Math.max(test.most, largestShare(test.spots, frame));
    }
    return { general: tests[0].most, red: tests[1].most };
  }, seconds);
}
