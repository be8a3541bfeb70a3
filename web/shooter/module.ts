import type { GameModule } from "../shell/cabinet.ts";
import { optionsOf } from "./link.ts";
import { Hangar } from "./menus/hangar.tsx";
import { ShooterSession } from "./session.tsx";

export const shooter: GameModule = {
  Settings: Hangar,
  Lobby: Hangar,
  open: (link, mixer) => new ShooterSession(optionsOf(link), mixer),
};
