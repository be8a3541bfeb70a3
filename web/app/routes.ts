// Every link that the site knows, and the ways in from the home screen: each game's own, and those that all share.

import { GAMES } from "./games.ts";
import { text } from "./language/index.ts";
import type { FindRoute, HomeEntries, Route, Routes } from "./route.ts";

const SHARED_ROUTES: Routes = {
  "game=daily": async () => (await import("./daily/screen.tsx")).daily,
  "game=replay": async () => (await import("./replays/route.ts")).replay,
  room: async () => (await import("./online/screen.tsx")).room,
  "page=online": async () => ({ Page: (await import("./online/page.tsx")).OnlinePage }),
  "page=daily": async () => ({ Page: (await import("./daily/page.tsx")).DailyPage }),
  "page=records": async () => ({ Page: (await import("./records/page.tsx")).RecordsPage, listsUnfinished: true }),
  "page=bench": async () => ({ Page: (await import("../bench/page/page.tsx")).BenchPage }),
};

/** A game's route that has loaded once is given at once from then on. */
export function createRouteFinder(): FindRoute {
  const routes: Routes = Object.assign({}, SHARED_ROUTES, ...Object.values(GAMES).map((game) => game.routes));
  const loaded = new Map<string, Route>();
  return ({ room, game, page }) => {
    const name = room !== undefined ? "room" : game !== undefined ? `game=${game}` : `page=${page}`;
    const route = loaded.get(name) ?? routes[name]?.();
    if (!(route instanceof Promise)) return route;
    return route.then((found) => {
      if ("open" in found) loaded.set(name, found);
      return found;
    });
  };
}

export function homeEntries(): HomeEntries {
  const games = Object.values(GAMES).map((game) => game.home());
  return {
    play: games[0].play as HomeEntries["play"],
    tiles: games.flatMap(({ tiles = [] }) => tiles).sort((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0)),
    ways: [
      ...games.flatMap(({ ways = [] }) => ways),
      { link: { page: "online" }, title: text.online.title, icon: "globe" },
      { link: { page: "daily" }, title: text.daily.title, icon: "calendar" },
    ],
    shortcuts: [
      ...games.flatMap(({ shortcuts = [] }) => shortcuts),
      { link: { page: "records" }, title: text.records.title, icon: "cup" },
      ...games.flatMap(({ tools = [] }) => tools),
      { link: { page: "bench" }, title: text.home.benchmark, icon: "chart" },
    ],
  };
}
