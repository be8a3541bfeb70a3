// Every `Stored` of the page, for export and import. A test fails if one is missing.

import { bindings } from "../input/bindings.ts";
import { languageChoice } from "../language/choice.ts";
import { playerName } from "../online/storage.ts";
import { shooterSettings } from "../shooter/settings.ts";
import { progress } from "../snake/campaign/progress.ts";
import { savedDraft } from "../snake/editor/saved-draft.ts";
import { shelf } from "../snake/levels/shelf.ts";
import { snakeSettings } from "../snake/settings.ts";
import { bests } from "../storage/games.ts";
import { access, preferences } from "../storage/preferences.ts";
import { statistics } from "./statistics.ts";

/** The draft comes after the levels, since it may become one of them. */
export const CARRIED = [
  preferences,
  bindings,
  snakeSettings,
  shooterSettings,
  bests,
  progress,
  shelf,
  savedDraft,
  statistics,
  access,
  languageChoice,
  playerName,
];
