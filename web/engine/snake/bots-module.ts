import type * as exported from "../../../build/bots-exports";
import base64 from "../../../build/bots-wasm.ts";
import { startSideModule } from "../side-module.ts";

/** The bots and the autopilot. */
export const bots: typeof exported = startSideModule(base64);
