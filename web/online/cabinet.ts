// All of online play that is in the first load.

import type { Cabinet } from "../shell/cabinet.ts";

export const onlineCabinet: Cabinet = {
  load: ({ room, game, page }) => {
    if (room !== undefined) return import("./module.ts").then(({ online }) => online);
    if (game !== undefined || page !== "online") return undefined;
    return import("./module.ts").then(({ DoorPage }) => ({ Page: DoorPage }));
  },
};
