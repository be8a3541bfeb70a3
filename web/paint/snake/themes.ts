/** Any theme goes with any rules. A preset's own has its name. Settings store these names, so none may change. */
export const THEME_NAMES = ["standard", "classic", "wide", "box", "neon"] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

/** Of every theme but the standard one. It shows before they have loaded. */
export const FLAT_BACKDROP = "#000";
