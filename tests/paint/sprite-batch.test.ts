import fc from "fast-check";
import { expect, it } from "vitest";
import { blit, packSprite } from "../../web/paint/shooter/sprite-batch.ts";

const STRIDE = 12;
const [WIDTH, HEIGHT] = [5, 3];

it("stamps a sprite's visible pixels and no others, at any corner", () => {
  const pixel = fc.oneof(fc.constantFrom(0, -1, 0x7fffffff, 0x57ffffff), fc.integer());
  const sprite = fc.array(pixel, { minLength: WIDTH * HEIGHT, maxLength: WIDTH * HEIGHT });
  fc.assert(
    fc.property(sprite, fc.nat(STRIDE + 6), (pixels, corner) => {
      const layer = new Int32Array(STRIDE * 5).fill(7);
      const expected = layer.slice();
      for (const [place, value] of pixels.entries())
        if (value >>> 24 >= 0x58)
          expected[corner + Math.floor(place / WIDTH) * STRIDE + (place % WIDTH)] = value & ~(1 << 24);
      const image = { data: new Uint8ClampedArray(Int32Array.from(pixels).buffer), width: WIDTH };
      blit(packSprite(image, STRIDE, corner & 1), corner, layer, new Float64Array(layer.buffer));
      expect(layer).toEqual(expected);
    }),
  );
});
