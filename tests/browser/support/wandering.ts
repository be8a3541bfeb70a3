// What the wandering test sees after each step, and what must hold of it.
import { expect } from "vitest";
import { catalogue as text } from "../../../web/app/language/en.ts";
import type { User } from "./user.ts";

/** Runs in the page. Each load draws its games' seeds from the next of a fixed series of generators. */
export function seedThePage() {
  if (location.protocol === "about:") return;
  let state = Math.imul(Number(localStorage.loads ?? 0) + 1, 0x9e3779b1);
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** What a tab shows, and the game behind it. */
export function look({ page }: User) {
  return page.evaluate(() => {
    const words = (selector) => document.querySelector(selector)?.textContent ?? undefined;
    const { game } = ouro;
    const route = new URLSearchParams(location.search).get("game");
    return {
      screen: document.body.dataset.screen,
      route,
      title: words("main h1"),
      rule: words(".game-rule"),
      score: words(".scores .score dd"),
      best: words(".scores .best dd"),
      cardScore: words(".card-score"),
      wins: [...document.querySelectorAll(".bar .wins li")].map((each) => Number(each.textContent.match(/\d+$/)?.[0])),
      game: game && { kind: game.kind, options: game.options, score: game.score, hash: game.hash() },
      isRun: Boolean(game && route !== "replay" && game.tick > 0 && game.status === "running"),
    };
  });
}

export type Sight = Awaited<ReturnType<typeof look>>;

/** What the browser has stored for the player. */
export async function lookAtStorage(user: User) {
  const stored = await user.stored();
  const data = (name, empty) => (stored[`ouro.${name}`] ? JSON.parse(stored[`ouro.${name}`]).data : empty);
  const games = Object.keys(stored).flatMap((key) => (key.startsWith("ouro.game.") ? data(key.slice(5), {}) : []));
  return {
    bests: data("bests", {}),
    stars: data("campaign", {}),
    levels: data("levels", []).map((level) => level.text),
    removedLevels: data("removed-levels", []).map((level) => level.text),
    runs: games.map(({ replay, open }) => ({ hash: replay.match(/hash=(\w+)/)[1], open })),
  };
}

export type Storage = Awaited<ReturnType<typeof lookAtStorage>>;

const numberIn = (words: string) => Number(words.replace(/\D/g, ""));

function nameOf({ kind, options }: Sight["game"], route: string) {
  if (kind === "shooter") return text.shooter.modes[options.mode];
  if (options.level) return options.level.name;
  if (route === "daily") return text.daily.kinds.snake;
  if (options.arena) return text.rivals.arena;
  if (route === "rivals") return text.rivals.title;
  if (options.mode) return text.snakeModes.names[options.mode];
  return options.preset === "standard" ? "" : text.snake.presets[options.preset];
}

export function expectScreenToAgree({ screen, route, game, title, rule, score, best, cardScore }: Sight) {
  if (!game || route === "replay") return;
  if (score !== undefined) expect(numberIn(score), "the score in the bar").toBe(game.score);
  if (screen === "ready" || screen === "paused") expect(rule, "the card's rule").toContain(nameOf(game, route));
  if (route !== "snake") return;
  expect(title, "the title").toContain(nameOf(game, route));
  if (cardScore !== undefined) expect(numberIn(cardScore), "the score on the card").toBe(game.score);
  if (screen === "over") expect(numberIn(best), "the best in the bar").toBeGreaterThanOrEqual(game.score);
}

/** `earned` has the scores that may have become a best in this step. */
export function expectNothingLost(before: Storage, after: Storage, earned: number[]) {
  for (const [key, best] of Object.entries(before.bests)) expect(after.bests[key], key).toBeGreaterThanOrEqual(best);
  for (const [key, best] of Object.entries(after.bests))
    if (best !== before.bests[key]) expect(earned, key).toContain(best);
  for (const [id, stars] of Object.entries(before.stars)) expect(after.stars[id], id).toBeGreaterThanOrEqual(stars);
  expect([...after.levels, ...after.removedLevels]).toEqual(expect.arrayContaining(before.levels));
}

/** The hashes of the runs on screen and in storage. A stored copy of a run that is on screen may be behind it. */
export function runsIn(sights: Sight[], { runs }: Storage, withOpen: boolean): string[] {
  const stored = runs.filter(({ open }) => withOpen || !open);
  return [...sights.filter(({ isRun }) => isRun).map(({ game }) => game.hash), ...stored.map(({ hash }) => hash)];
}
