import { expect, test } from "vitest";
import { scatter } from "../../web/paint/motion.ts";
import { placeTags } from "../../web/paint/snake/tags.ts";

/** The board on a small phone, and the widest tag there. */
const ROOM = { x: 10, y: 40, width: 330, height: 230 };
const WIDTH = 107;

test("a tag with room stands above its head, or below it at the top of the board", () => {
  const [middle, top] = placeTags(
    [150, 45].map((y) => ({ at: { x: 100, y }, width: 60 })),
    8,
    ROOM,
  );
  expect([middle.x, top.x]).toEqual([70, 70]);
  expect(middle.y + middle.height).toBeLessThan(150);
  expect(top.y).toBeGreaterThan(45);
});

test.each([1, 0.3, 0.05])("eight of the widest tags keep apart and on the board, with heads in %d of it", (share) => {
  for (let trial = 0; trial < 100; trial++) {
    const tags = Array.from({ length: 8 }, (_, snake) => {
      const along = (axis: number) => share * scatter(trial * 8 + snake, axis) + (1 - share) * scatter(trial, axis + 2);
      return { at: { x: ROOM.x + ROOM.width * along(0), y: ROOM.y + ROOM.height * along(1) }, width: WIDTH };
    });
    const boxes = placeTags(tags, 8, ROOM);
    for (const [index, { x, y, width, height }] of boxes.entries()) {
      const margins = [x - ROOM.x, y - ROOM.y, ROOM.x + ROOM.width - x - width, ROOM.y + ROOM.height - y - height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      const covered = boxes
        .slice(0, index)
        .filter((box) => Math.abs(box.x - x) < width && Math.abs(box.y - y) < height);
      expect(covered).toEqual([]);
    }
  }
});
