// All of online play that is in the first load.

import type { Cabinet, Shortcut } from "../cabinet.ts";
import { text } from "../language/index.ts";

export const onlineCabinet: Cabinet = {
  shortcuts: (): Shortcut[] => [{ link: { page: "online" }, title: text.online.title, icon: "globe", featured: true }],
  load: ({ room, game, page }) => {
    if (room !== undefined) return import("./module.ts").then(({ online }) => online);
    if (game !== undefined || page !== "online") return undefined;
    return import("./module.ts").then(({ DoorPage }) => ({ Page: DoorPage }));
  },
};
