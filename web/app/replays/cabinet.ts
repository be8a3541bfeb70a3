// All of replays that is in the first load.

import type { Cabinet, GameModule } from "../cabinet.ts";
import { text } from "../language/index.ts";

let loaded: GameModule | undefined;

async function loadModule(): Promise<typeof import("./module.ts")> {
  const module = await import("./module.ts");
  loaded = module.replays;
  return module;
}

export const replayCabinet: Cabinet = {
  load: ({ game }) => (game === "replay" ? (loaded ?? loadModule().then(({ replays }) => replays)) : undefined),
  encores: [
    {
      get label(): string {
        return text.replays.watchEnd;
      },
      icon: "rewind",
      key: "V",
      load: async () => (await loadModule()).linkToEnd,
    },
    {
      get label(): string {
        return text.replays.share.title;
      },
      icon: "share",
      key: "C",
      load: async () => (await loadModule()).showShare,
    },
  ],
};
