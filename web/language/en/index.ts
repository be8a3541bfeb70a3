import { shell } from "./shell.ts";
import { shooterHud } from "./shooter-hud.ts";
import { snake } from "./snake.ts";

export const en = { ...shell, snake, shooterHud };
