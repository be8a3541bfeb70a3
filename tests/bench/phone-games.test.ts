import { expect, it, vi } from "vitest";
import { bossFight, MEASURED_GAME_MS, standard } from "../../web/bench/page/phone-games.ts";

vi.mock("../../web/paint/snake/painter.ts");
vi.mock("../../web/paint/shooter/painter.ts");

/** For twice as long as is measured, which covers the warm-up. */
function playOn({ game, step }, check) {
  for (let ms = 0; ms < 2 * MEASURED_GAME_MS; ms += game.tickMs) {
    step();
    check(game);
  }
}

it("keeps a long snake alive while its frames are measured", () => {
  const scene = standard();
  expect(scene.game.snakes[0].length).toBe(60);
  playOn(scene, (game) => expect(game.status).toBe("running"));
});

it.each(["wide", "upright"])("keeps the boss fighting on the %s field while its frames are measured", (field) => {
  playOn(bossFight(field), (game) => expect(game.act).toBe("boss"));
});
