import { shell } from "./shell.ts";
import { snake } from "./snake.ts";

export const en = { ...shell, snake };
