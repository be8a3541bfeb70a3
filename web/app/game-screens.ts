import type { Game } from "../engine/index.ts";
import type { GameScreens } from "./screens/local-stage.tsx";

const SCREENS: Record<Game["kind"], () => Promise<unknown>> = {
  snake: async () => (await import("./snake/stage.tsx")).snakeScreens,
  shooter: async () => (await import("./shooter/stage.tsx")).shooterScreens,
};

/** The result takes only games of that kind. */
export function loadGameScreens(kind: Game["kind"]): Promise<GameScreens> {
  return SCREENS[kind]() as Promise<GameScreens>;
}
