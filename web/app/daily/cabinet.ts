import type { Cabinet } from "../cabinet.ts";
import { text } from "../language/index.ts";

export const dailyCabinet: Cabinet = {
  shortcuts: () => [{ link: { page: "daily" }, title: text.daily.title, icon: "calendar", featured: true }],
  load({ game, page }) {
    if (game === "daily") return import("./games.tsx").then(({ dailyGames }) => dailyGames);
    return page === "daily" ? import("./page.tsx").then(({ DailyPage }) => ({ Page: DailyPage })) : undefined;
  },
};
