import { describe, expect, it } from "vitest";
import { Camera } from "../../web/paint/snake/camera.ts";

const SURFACE = { width: 1280, height: 720, density: 1 };
const settled = (camera, focus) => {
  camera.view(SURFACE, focus, 10_000, 0, 0);
  return camera.view(SURFACE, focus, 10_000, 0, 0);
};

describe("the camera", () => {
  it("shows a small board whole and centred, in whole pixels", () => {
    const view = settled(new Camera({ width: 17, height: 14 }), { x: 1, y: 1 });
    expect(view).toMatchObject({ cell: 51, x: 207, y: 3, left: 0, top: 0, right: 17, bottom: 14 });
  });

  it("centres the head of a huge board, and sees only a window of cells", () => {
    const view = settled(new Camera({ width: 4096, height: 4096 }), { x: 2000, y: 1000 });
    expect([view.x + 2000 * view.cell, view.y + 1000 * view.cell]).toEqual([640, 360]);
    expect([view.right - view.left, view.bottom - view.top]).toEqual([46, 26]);
  });

  it("stops at the board's edges", () => {
    const view = settled(new Camera({ width: 4096, height: 4096 }), { x: 1, y: 4095 });
    expect([view.x, view.y + 4096 * view.cell]).toEqual([0, 720]);
  });

  it("keeps a head that leaps across the board on screen in the same frame", () => {
    const camera = new Camera({ width: 4096, height: 4096 });
    settled(camera, { x: 4095, y: 50 });
    expect(camera.view(SURFACE, { x: 0.5, y: 50 }, 16, 0, 0).left).toBe(0);
  });

  it("zooms out no further than the whole board, and comes straight back in", () => {
    const camera = new Camera({ width: 4096, height: 4096 });
    const focus = { x: 9, y: 9 };
    settled(camera, focus);
    for (let i = 0; i < 50; i++) camera.zoomBy(0.5);
    expect(settled(camera, focus).cell).toBe(720 / 4096);
    camera.zoomBy(2);
    expect(settled(camera, focus).cell).toBe(1440 / 4096);
    camera.zoomBy(1e9);
    expect(settled(camera, focus).cell).toBe(64);
  });
});
