import * as v from "valibot";
import { Stored } from "./stored.ts";

const schema = v.object({ music: v.optional(v.boolean(), true), sound: v.optional(v.boolean(), true) });

/** The settings that hold in every game. */
export const preferences = new Stored("preferences", 1, schema, v.parse(schema, {}));
