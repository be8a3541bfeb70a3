import { shell } from "./shell.ts";
import { shooter } from "./shooter.ts";
import { shooterHud } from "./shooter-hud.ts";
import { snake } from "./snake.ts";

export const en = { ...shell, snake, shooter, shooterHud };
