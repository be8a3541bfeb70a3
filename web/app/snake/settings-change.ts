// A change in Settings: what it stores for later games, and the link of the game that it starts.

import type { SnakeOptions } from "../../engine/index.ts";
import { resolve } from "../../engine/snake/options.ts";
import type { Link } from "../link.ts";
import { readLink } from "./link.ts";
import { foodScale, keepSettings, pagePresetOf, type Settings, speedOf } from "./settings.ts";

interface Change {
  readonly link: Link;
  store(): void;
}

/** A resumed game may be older than the kept settings, so the form reads the game's own. */
export function settingsIn(options: SnakeOptions): Settings {
  const rules = resolve(options);
  const { width, height, tickMs, food, wrap } = rules;
  return {
    size: { width, height },
    speed: speedOf(pagePresetOf(options), tickMs) ?? "normal",
    foods: food / foodScale(rules),
    wrap,
  };
}

/** Adds to a link whatever it would not give by itself. */
function linkWith(link: Link, { size, ...rest }: Partial<Settings>, stored: Partial<Settings> = {}): Link {
  const read = (each: Link): Settings => ({ ...readLink(each).settings, ...stored });
  const own = read(link).size;
  const isResized = size && (size.width !== own.width || size.height !== own.height);
  const sized = isResized ? { ...link, width: String(size.width), height: String(size.height) } : link;
  // A size can make it another game, with other kept settings.
  const given = readLink(sized).game === readLink(link).game ? read(sized) : readLink(sized).settings;
  const differing = Object.entries(rest).filter(([name, value]) => value !== given[name as keyof Settings]);
  return { ...sized, ...Object.fromEntries(differing.map(([name, value]) => [name, String(value)])) };
}

/** The change is kept for the link's game alone. What the link itself decides changes only in the link. */
export function changeSetting<Name extends keyof Settings>(
  link: Link,
  now: Settings,
  name: Name,
  value: Settings[Name],
): Change {
  const { game } = readLink(link);
  // The mixer has its own switch for wrapping.
  const wrap = game?.endsWith("/mix") ? ["wrap", "with"] : ["wrap"];
  const deciders = { size: ["width", "height"], speed: ["speed"], foods: ["foods"], wrap }[name];
  const isKept = game !== undefined && !deciders.some((each) => each in link);
  const change = { [name]: value };
  return {
    link: linkWith(link, { ...now, ...change }, isKept ? change : {}),
    store: () => isKept && keepSettings(game, change),
  };
}

/** Another mode brings its own foods and wrapping, unless the player chose them, and leaves the rest as it is. */
export function changeMode(from: Link, now: Settings, { foods: _foods, wrap: _wrap, ...to }: Link): Link {
  const usual = (link: Link): Settings => readLink({ seed: "0", mode: link.mode, with: link.with }).settings;
  const [before, after] = [usual(from), usual(to)];
  return linkWith(to, {
    ...now,
    foods: now.foods === before.foods || after.foods === 0 ? after.foods : Math.max(now.foods, after.foods),
    wrap: after.wrap || (now.wrap && !before.wrap),
  });
}
