import * as v from "valibot";
import { Stored } from "./stored.ts";

const schema = v.object({ music: v.optional(v.boolean(), true), sound: v.optional(v.boolean(), true) });
const USUAL = v.parse(schema, {});

/** The settings that hold in every game. An import fills them in only if none was chosen here. */
export const preferences = new Stored("preferences", 1, schema, USUAL, (own, imported) =>
  own === USUAL ? imported : own,
);
