import { bench } from "./bench.ts";
import { shell } from "./shell.ts";
import { shooter } from "./shooter.ts";
import { shooterHud } from "./shooter-hud.ts";
import { snake } from "./snake.ts";

export const en = { ...shell, bench, snake, shooter, shooterHud };
