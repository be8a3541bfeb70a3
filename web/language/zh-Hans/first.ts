import type { FirstPart } from "../catalogue.ts";
import { controls } from "./controls.ts";
import { shell } from "./shell.ts";
import { shooter } from "./shooter.ts";
import { signposts } from "./signposts.ts";
import { site } from "./site.ts";
import { snake } from "./snake.ts";
import { snakeModes } from "./snake-modes.ts";
import { unfinished } from "./unfinished.ts";

export const first: FirstPart = { ...shell, ...signposts, controls, shooter, site, snake, snakeModes, unfinished };
