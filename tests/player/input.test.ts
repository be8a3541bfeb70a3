import { describe, expect, it } from "vitest";
import { Reader } from "../../web/player/input/gamepad.ts";
import { Swipe } from "../../web/player/input/pointer.ts";
import { directionOf, directionsOf, tiltOf } from "../../web/player/input/stick.ts";

describe("a stick", () => {
  const follow = (...points) => {
    let heading: ReturnType<typeof directionOf>;
    return points.map(([x, y]) => {
      heading = directionOf(x, y, heading);
      return heading;
    });
  };

  it("does not chatter at the edge of the dead zone, or along a diagonal", () => {
    expect(follow([0.45, 0], [0.55, 0], [0.45, 0], [0.3, 0])).toEqual([undefined, "right", "right", undefined]);
    expect(follow([0.7, 0.6], [0.6, 0.7], [0.4, 0.8], [0.7, 0.6])).toEqual(["right", "right", "down", "down"]);
  });

  it("means nothing by swinging back past the middle", () => {
    expect(follow([1, 0], [-0.4, 0])).toEqual(["right", undefined]);
  });

  it("has eight directions, and a strength of at most 1", () => {
    expect([directionsOf(1, 0.3), directionsOf(-0.7, 0.7), directionsOf(0.1, 0)]).toEqual([
      ["right"],
      ["left", "down"],
      [],
    ]);
    expect([tiltOf(0.1, -0.1), tiltOf(0.55, 0), tiltOf(0, -1.4), tiltOf(NaN, 0)].flat()).toEqual([
      0, 0, 0.5, 0, 0, -1, 0, 0,
    ]);
  });

  it("repeats once it has been held a while", () => {
    const reader = new Reader();
    const readings = Array.from({ length: 7 }, () => reader.read({ buttons: [], axes: [0, 1] }, 100));
    expect(readings.flatMap(({ pressed }) => pressed)).toEqual(["down"]);
    expect(readings.flatMap(({ repeated }, at) => (repeated ? [at] : []))).toEqual([4, 6]);
  });
});

/** The headings named along a stroke from (0, 0) through these corners, in steps of about two pixels. */
function headings(...corners: [number, number][]) {
  const swipe = new Swipe(0, 0);
  return corners.flatMap(([x, y], index) => {
    const [fromX, fromY] = corners[index - 1] ?? [0, 0];
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / 2);
    const along = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    return along.flatMap((share) => swipe.moveTo(fromX + (x - fromX) * share, fromY + (y - fromY) * share) ?? []);
  });
}

describe("Swipe", () => {
  it("takes a tap's wobble for nothing", () => {
    expect(headings([8, 3], [-6, -9])).toEqual([]);
  });

  it("names a direction as soon as the finger has moved, and once", () => {
    expect([headings([14, 3]), headings([-14, 3]), headings([3, 14]), headings([3, -300])].join(" ")).toBe(
      "right left down up",
    );
  });

  it("names each turn of one stroke", () => {
    expect(headings([200, 0], [200, 50], [150, 50], [150, 0])).toEqual(["right", "down", "left", "up"]);
  });

  it("takes neither a thumb's arc nor its flick on lifting for a turn", () => {
    expect(headings([40, 0], [80, 15], [110, 40], [135, 70])).toEqual(["right"]);
    expect(headings([60, 0], [60, 18])).toEqual(["right"]);
  });

  it("names the turn that was meant after a long slanting stretch", () => {
    expect(headings([30, 0], [130, 115], [130, 190])).toEqual(["right", "down"]);
    expect(headings([30, 0], [130, 115], [55, 115])).toEqual(["right", "left"]);
  });
});
