import { describe, expect, it } from "vitest";
import { neonGradient } from "../../web/paint/snake/flat-themes.ts";

const neonColour = neonGradient();
const channel = (index: number, from: number, count: number) =>
  Array.from({ length: count }, (_, i) => Number(neonColour(from + i).match(/\d+/g)[index]));

describe("neon's gradient", () => {
  it("falls from its first colour by 3, 4 and 5", () => {
    expect([10, 0, 1].map(neonColour)).toEqual(["rgb(72,164,205)", "rgb(102,204,255)", "rgb(99,200,250)"]);
  });

  it("turns each channel round once it is below 10", () => {
    expect(channel(0, 30, 3)).toEqual([12, 9, 12]);
    expect(channel(1, 48, 3)).toEqual([12, 8, 12]);
    expect(channel(2, 49, 3)).toEqual([10, 5, 10]);
  });

  it("turns each channel round once it is above 245", () => {
    expect(channel(0, 109, 3)).toEqual([243, 246, 243]);
    expect(channel(1, 108, 3)).toEqual([244, 248, 244]);
    expect(channel(2, 98, 3)).toEqual([245, 250, 245]);
  });
});
