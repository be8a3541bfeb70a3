import { PRESET_NAMES } from "../../engine/snake/names.ts";

/** The themes that a player can choose. A preset's own has its name. Settings store these, so none may be renamed. */
export const THEME_NAMES = [...PRESET_NAMES] as const;

export type ThemeName = (typeof THEME_NAMES)[number];
