import type * as exported from "../../../build/shooter-exports";
import base64 from "../../../build/shooter-wasm.ts";
import { startSideModule } from "../side-module.ts";

export const shooter: typeof exported = startSideModule(base64);
