import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import { STRENGTHS } from "../../../engine/snake/bots.ts";
import type { Link, SettingsProps } from "../../cabinet.ts";
import { seats } from "../../input/gamepad/seats.ts";
import { text } from "../../language/index.ts";
import { Choice, Options, Select } from "../../screens/controls.tsx";
import { useSignal } from "../../signal.ts";
import { campaignTitles, levelOf } from "../level-play/link.ts";
import { ModeSelect } from "../modes/mode-select.tsx";
import { matchOf, withWins } from "./match.ts";
import { Seating } from "./seating.tsx";

const TARGETS = [1, 3, 5];
const LINKED = "linked";

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function BoardSelect({ link, reopen }: { readonly link: Link; reopen(link: Link): void }): JSX.Element {
  const { level, campaign = "", ...rest } = link;
  return (
    <Select
      label={text.rivals.board}
      value={level ? LINKED : campaign}
      onChange={(chosen) => reopen(chosen ? { ...rest, campaign: chosen } : rest)}
    >
      <option value="">{text.rivals.openField}</option>
      {level && <option value={LINKED}>{levelOf(link)?.title}</option>}
      <Options names={campaignTitles()} />
    </Select>
  );
}

/** Who plays, and on what. Any change begins a new match. */
export function MatchSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  useSignal(seats.changed);
  const words = text.rivals;
  const { people, bots, strength, target } = matchOf(link);
  const begin = (chosen: Link): void => reopen(withWins(chosen));
  const change = (values: Link): void => begin({ ...link, ...values });
  const count = (value: number): string => text.number(value);
  const setPeople = (chosen: number): void =>
    change({ people: String(chosen), bots: String(chosen > 1 ? bots : Math.max(1, bots)) });
  return (
    <>
      <div class={seats.connected.length > 0 || people > 1 ? undefined : "for-keys"}>
        <Choice
          label={words.people}
          values={range(1, LIMITS.match.people)}
          nameOf={count}
          value={people}
          onChange={setPeople}
        />
        {people > 1 && <Seating people={people} />}
      </div>
      <Choice
        label={words.bots}
        values={range(people > 1 ? 0 : 1, LIMITS.match.bots)}
        nameOf={count}
        value={bots}
        onChange={(chosen) => change({ bots: String(chosen) })}
      />
      {bots > 0 && (
        <Choice
          label={words.strength}
          values={STRENGTHS}
          nameOf={(name) => words.strengths[name]}
          value={strength}
          onChange={(chosen) => change({ strength: chosen })}
        />
      )}
      <Choice
        label={words.target}
        values={TARGETS}
        nameOf={count}
        value={target}
        onChange={(chosen) => change({ target: String(chosen) })}
      />
      <ModeSelect link={link} reopen={begin} />
      <BoardSelect link={link} reopen={begin} />
    </>
  );
}
