import { number } from "./format.ts";

/** The few strings that the first load needs from tables that otherwise come later. */
export const signposts = {
  autopilot: { title: "Autopilot" },
  campaign: { title: "Campaign" },
  daily: { title: "Daily" },
  editor: { title: "Level editor" },
  online: { title: "Online" },
  records: {
    title: "Records",
    newerHere:
      "A newer Ouro has stored data in this browser, and it is left as it is. Reload to update; until then some new settings and scores are not stored.",
  },
  replays: { watchEnd: "Replay", share: { title: "Share" } },
  rivals: { title: "Rivals", arena: "Arena", player: (index: number): string => `Player ${number(index + 1)}` },
};
