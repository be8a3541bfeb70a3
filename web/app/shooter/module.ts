import type { ShooterGame } from "../../engine/index.ts";
import type { GameModule, Resumed } from "../cabinet.ts";
import { optionsOf } from "./link.ts";
import { Hangar } from "./menus/hangar.tsx";
import { ShooterSession } from "./session.tsx";

export const shooter: GameModule = {
  Settings: Hangar,
  Lobby: Hangar,
  kept: true,
  open(link, mixer, resumed?: Resumed<ShooterGame>) {
    const game = resumed?.game;
    return new ShooterSession({ ...optionsOf(link), ...(game && { mode: game.mode }) }, mixer, game);
  },
};
