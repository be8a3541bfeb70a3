import * as v from "valibot";
import { SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { Stored } from "../../storage/stored.ts";

const FIRST_MIX: Switch[] = ["specials"];

/** The switches that are on in the mixer. An import is taken only if none were chosen here. */
export const mix = new Stored<Switch[]>("mix", 1, v.array(v.picklist(SWITCHES)), FIRST_MIX, (own, imported) =>
  own === FIRST_MIX ? imported : own,
);
