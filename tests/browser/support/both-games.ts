// Both games played with keys, for the browsers that do not run every test.
import { expect } from "vitest";
import { playReplay } from "../../../web/engine/index.ts";
import type { User } from "./user.ts";

export const CAMPAIGN = "?game=shooter&mode=campaign&seed=7";

async function expectSameInNode({ page }: User) {
  const [replay, hash] = await page.evaluate(() => [ouro.game.replay(), ouro.game.hash()]);
  expect(playReplay(replay).hash()).toBe(hash);
}

export async function expectSnakeToPlay(user: User) {
  await user.eat(3);
  await user.crash();
  expect(await user.screen()).toBe("over");
  await expectSameInNode(user);
}

export async function expectShooterToPlay(user: User) {
  const { keyboard } = user.page;
  const read = () => user.page.evaluate(() => ({ x: ouro.game.player.x, score: ouro.game.score }));
  const before = await read();
  await keyboard.down(" ");
  await keyboard.down("ArrowLeft");
  await user.pass(300);
  await keyboard.up("ArrowLeft");
  expect((await read()).x).toBeLessThan(before.x);
  await user.pass(8000);
  await keyboard.up(" ");
  expect((await read()).score).toBeGreaterThan(0);
  await expectSameInNode(user);
}
