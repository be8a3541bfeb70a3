// Setting up a match at one keyboard: who plays, with what, and on which board.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { OuroError } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { STRENGTHS } from "../../../engine/snake/bots.ts";
import { keysOfPlayer } from "../../input/bindings.ts";
import { seats } from "../../input/gamepad/seats.ts";
import { text } from "../../language/index.ts";
import { type Link, showLink } from "../../link.ts";
import type { PageProps, SettingsProps } from "../../route.ts";
import { useRouter } from "../../router.ts";
import { Button, Choice, Options, Select } from "../../screens/controls.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { campaignTitles, levelOf } from "../level-link.ts";
import { ModeSelect } from "../modes/mode-select.tsx";
import { variantOf } from "../modes/rules.ts";
import { MoreRules } from "../modes/switches.tsx";
import { Swatch } from "../status.tsx";
import { changeMatch, matchOf, newMatch } from "./match.ts";
import "./page.css";

const touchScreen = matchMedia("(pointer: coarse)");

/** What each of several players steers with. Their keys work beside a gamepad too. */
export function controlsOf(people: number): string[] {
  const words = text.controls.gamepad;
  return seats.of(people).map((gamepad, player) => {
    if (gamepad !== undefined) return words.name(gamepad);
    if (!touchScreen.matches) return keysOfPlayer(player);
    return player === 0 ? words.swipes : words.needsOne;
  });
}

/** A player's entry lights up while their gamepad is pressed. */
function Seating({ people }: { readonly people: number }): JSX.Element {
  const words = text.controls.gamepad;
  const gamepads = seats.of(people);
  return (
    <div class="seating">
      <ul aria-label={words.seats}>
        {controlsOf(people).map((controls, player) => (
          <li key={player} class={seats.active.value.includes(gamepads[player] ?? -1) ? "active" : undefined}>
            <Swatch snake={player} />
            <span class="unseen">{text.rivals.player(player)}</span>
            {controls}
          </li>
        ))}
      </ul>
      {seats.connected.value.length > 0 && <p class="hint">{words.seatsHint}</p>}
    </div>
  );
}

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

/** Who plays, and on what. */
function MatchChoices({ link, reopen }: { readonly link: Link; reopen(link: Link): void }): JSX.Element {
  const words = text.rivals;
  const { people, bots, strength, target } = matchOf(link);
  const change = (values: Link): void => reopen({ ...link, ...values });
  const { mode, switches } = variantOf(link);
  const { with: _switches, ...unmixed } = link;
  const count = (value: number): string => text.number(value);
  const setPeople = (chosen: number): void =>
    change({ people: String(chosen), bots: String(chosen > 1 ? bots : Math.max(1, bots)) });
  return (
    <>
      <div class={seats.connected.value.length > 0 || people > 1 ? undefined : "for-keys"}>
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
        values={[...new Set([...TARGETS, target])].sort((a, b) => a - b)}
        nameOf={count}
        value={target}
        onChange={(chosen) => change({ target: String(chosen) })}
      />
      <ModeSelect link={link} reopen={reopen} />
      <BoardSelect link={link} reopen={reopen} />
      <MoreRules
        mode={mode}
        level={levelOf(link)?.level}
        chosen={switches}
        onChange={(chosen) => reopen(chosen.length > 0 ? { ...link, with: chosen.join() } : unmixed)}
      />
    </>
  );
}

export function MatchSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  return (
    <>
      <MatchChoices link={link} reopen={(chosen) => reopen(changeMatch(link, chosen))} />
      <p class="hint">{text.rivals.keepsWins}</p>
    </>
  );
}

/** Why the choices in a link cannot be shown, if they cannot. */
function faultIn(link: Link): string | undefined {
  try {
    matchOf(link);
    variantOf(link, levelOf(link)?.level.rules);
  } catch (error) {
    if (!(error instanceof OuroError)) throw error;
    return text.failure.cannotOpen(error.message);
  }
}

/** The choices come before the board, since they would hide where everyone starts. */
export function RivalsPage({ link: given, choose, quit }: PageProps): JSX.Element {
  const router = useRouter();
  const [link, setLink] = useState<Link>({});
  useLayoutEffect(() => {
    const { page: _page, ...choices } = newMatch(given);
    const fault = faultIn(choices);
    if (fault) router.showNotice(fault);
    setLink(fault ? {} : choices);
  }, [given, router]);
  // The address has the choices, so that Back and a reload find them.
  const change = (choices: Link): void => {
    const fault = faultIn(choices);
    if (fault) router.showNotice(fault);
    else showLink({ page: "rivals", ...choices }, "replace");
    // A copy has the form show the choices that stand again.
    setLink(fault ? { ...link } : choices);
  };
  return (
    <PageFrame name="narrow" title={text.rivals.title} quit={quit}>
      <section class="panel fields">
        <MatchChoices link={link} reopen={change} />
        <div class="card-buttons">
          <Button
            kind="primary"
            icon="play"
            label={text.home.play}
            onPress={() => choose({ game: "rivals", ...link })}
          />
        </div>
      </section>
    </PageFrame>
  );
}
