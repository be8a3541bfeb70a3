// Tells everyone in a room who came, left, became host or changed the rules.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { parseLevel } from "../../engine/index.ts";
import type { News } from "../../engine/online/news.ts";
import type { Rules } from "../../engine/online/rules.ts";
import { text } from "../language/index.ts";
import { campaignTitles } from "../snake/level-link.ts";
import { nameOfMember } from "./names.ts";

/** A host who leaves makes two. */
const MOST_LINES = 2;
/** Over a board, a line shows for this long. In the lobby it stays. */
const FRESH_MS = 6000;

interface Line {
  readonly key: number;
  readonly isFresh: boolean;
  /** Asked at each showing, so that it follows a change of language. */
  words(): string;
}

export function boardName({ level, campaign }: Rules): string {
  if (level === undefined) return text.rivals.openField;
  return campaignTitles()[campaign ?? ""] ?? (parseLevel(level).name || text.levelPlay.unnamed);
}

/** Each rule that differs, with its new value. */
function changesBetween(before: Rules, after: Rules): string[] {
  const { rivals, snakeModes } = text;
  const rowsOf = (rules: Rules): [label: string, value: string][] => [
    [
      snakeModes.mode,
      text.list([
        ...(rules.mode ? [snakeModes.names[rules.mode]] : []),
        ...rules.switches.map((name) => snakeModes.switches[name]),
      ]) || snakeModes.plain,
    ],
    [rivals.board, boardName(rules)],
    [rivals.bots, text.number(rules.bots)],
    [rivals.strength, rivals.strengths[rules.strength]],
    [rivals.target, text.number(rules.target)],
  ];
  const old = rowsOf(before);
  return rowsOf(after).flatMap(([label, value], row) => (value === old[row][1] ? [] : text.online.rule(label, value)));
}

export class NewsFeed {
  readonly lines = signal<readonly Line[]>([]);
  #count = 0;

  addPeople({ what, member }: News, isOwn: boolean): void {
    this.#add(() => (isOwn ? text.online.youAreHost : text.online.news[what](nameOfMember(member))));
  }

  addRules(before: Rules, after: Rules, endsMatch: boolean): void {
    this.#add(() => {
      const changed = text.online.rulesChanged(changesBetween(before, after));
      return endsMatch ? text.sentences([changed, text.online.newMatch]) : changed;
    });
  }

  dropStale(): void {
    this.lines.value = this.lines.value.filter(({ isFresh }) => isFresh);
  }

  #add(words: Line["words"]): void {
    const key = this.#count++;
    this.lines.value = [...this.lines.value, { key, words, isFresh: true }].slice(-MOST_LINES);
    setTimeout(() => {
      this.lines.value = this.lines.value.map((line) => (line.key === key ? { ...line, isFresh: false } : line));
    }, FRESH_MS);
  }
}

export function NewsLines({ feed, overBoard }: { readonly feed: NewsFeed; readonly overBoard?: boolean }): JSX.Element {
  const lines = feed.lines.value.filter(({ isFresh }) => isFresh || !overBoard);
  return (
    <div class={overBoard ? "room-news over-board" : "room-news"} role="log">
      {lines.map(({ key, words }) => (
        <p key={key}>{words()}</p>
      ))}
    </div>
  );
}
