import { join } from "node:path";
import { root } from "./processes.js";

/** The compiler has the core import its memory from "env". This alias tells Vite which file that is. */
export const CORE_MEMORY = { find: /^env$/, replacement: join(root, "web", "engine", "memory.ts") };
