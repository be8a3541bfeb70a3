import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { formatLevel, OuroError, parseLevel } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { isUnderWay } from "../../engine/online/protocol.ts";
import { isSameRules, ROOM_STRENGTHS, type Rules } from "../../engine/online/rules.ts";
import { text } from "../language/index.ts";
import { ask } from "../screens/ask.tsx";
import { Choice, Options, Select } from "../screens/controls.tsx";
import { CAMPAIGN } from "../snake/campaign/levels.ts";
import { campaignTitles } from "../snake/level-link.ts";
import { VariantSelect } from "../snake/modes/mode-select.tsx";
import { conflictAmong } from "../snake/modes/rules.ts";
import { MoreRules } from "../snake/modes/switches.tsx";
import { myLevels } from "../snake/my-levels.ts";
import type { RoomConnection } from "./connection.ts";
import { boardName } from "./news.tsx";

const TARGETS = [1, 3, 5];
const BOT_COUNTS = Array.from({ length: LIMITS.room.snakes }, (_, count) => count);
const [SENT, KEPT] = ["sent", "kept "];

/** The level that a value of the list stands for, in its shortest text. */
function boardFor(value: string): Pick<Rules, "level" | "campaign"> {
  if (value === "") return { level: undefined, campaign: undefined };
  const campaign = value.startsWith(KEPT) ? undefined : Number(value);
  const level = campaign
    ? CAMPAIGN[campaign - 1].level
    : parseLevel(myLevels.value[Number(value.slice(KEPT.length))].text);
  if (Math.max(level.width, level.height) > LIMITS.room.side)
    throw new OuroError(text.online.levelTooLarge(LIMITS.room.side));
  return { level: formatLevel(level), campaign };
}

/** New rules begin a new match, so the host is asked before one under way is ended. */
async function changeRules(room: RoomConnection, change: Partial<Rules>): Promise<void> {
  const state = room.guest.room;
  const endsMatch = state && isUnderWay(state) && isSameRules(room.rules, room.guest.rules);
  const { level, switches } = { ...room.rules, ...change };
  const conflict = conflictAmong(switches, level === undefined ? {} : parseLevel(level).rules);
  if (conflict) room.tell(conflict);
  if (!conflict && (!endsMatch || (await ask(text.online.askRules)))) room.changeRules(change);
  // The form shows the rules in force again.
  else room.changes.value++;
}

function BoardSelect({ room }: { readonly room: RoomConnection }): JSX.Element {
  const [{ rules }, { isHost }] = [room, room.guest];
  const titles = campaignTitles();
  const isOwn = rules.level !== undefined && !titles[rules.campaign ?? ""];
  const kept = isHost ? myLevels.value.map(({ name }, index) => [KEPT + index, name || text.levelPlay.unnamed]) : [];
  const choose = (value: string): void => {
    try {
      void changeRules(room, boardFor(value));
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      room.tell(text.online.badLevel(error.message));
    }
  };
  return (
    <Select label={text.rivals.board} value={isOwn ? SENT : String(rules.campaign ?? "")} onChange={choose}>
      <option value="">{text.rivals.openField}</option>
      {isOwn && <option value={SENT}>{boardName(rules)}</option>}
      {kept.length > 0 && (
        <optgroup label={text.editor.myLevels.title}>
          <Options names={Object.fromEntries(kept)} />
        </optgroup>
      )}
      <optgroup label={text.campaign.title}>
        <Options names={titles} />
      </optgroup>
    </Select>
  );
}

/** The host's choices, which the others can read. */
export function RulesForm({ room }: { readonly room: RoomConnection }): JSX.Element {
  const words = text.rivals;
  const [{ rules }, { isHost }] = [room, room.guest];
  const change = (values: Partial<Rules>): void => void changeRules(room, values);
  const level = useMemo(() => (rules.level === undefined ? undefined : parseLevel(rules.level)), [rules.level]);
  // A control that was used by pointer would keep the focus, and take the Space that says ready.
  const byPointer = useRef(false);
  const release = ({ target }: Event, controls: string): void => {
    if (byPointer.current && target instanceof HTMLElement && target.matches(controls)) target.blur();
  };
  return (
    <fieldset
      class="room-rules"
      disabled={!isHost}
      onPointerDown={() => {
        byPointer.current = true;
      }}
      onKeyDown={() => {
        byPointer.current = false;
      }}
      onChange={(event) => release(event, "select, [type=checkbox]")}
      onClick={(event) => release(event, "summary")}
    >
      <legend>
        <h3>{text.online.rules}</h3>
      </legend>
      <VariantSelect {...rules} onChange={(mode, switches) => change({ mode, switches })} />
      <BoardSelect room={room} />
      <Select label={words.bots} value={String(rules.bots)} onChange={(bots) => change({ bots: Number(bots) })}>
        <Options names={Object.fromEntries(BOT_COUNTS.map((count) => [count, text.number(count)]))} />
      </Select>
      {(rules.bots > 0 || Boolean(room.guest.room?.bots.length)) && (
        <Choice
          label={words.strength}
          values={ROOM_STRENGTHS}
          nameOf={(name) => words.strengths[name]}
          value={rules.strength}
          onChange={(strength) => change({ strength })}
        />
      )}
      <Choice
        label={words.target}
        values={TARGETS}
        nameOf={(count) => text.number(count)}
        value={rules.target}
        onChange={(target) => change({ target })}
      />
      <MoreRules
        mode={rules.mode}
        level={level}
        chosen={rules.switches}
        onChange={(switches) => change({ switches })}
      />
      {!isHost && <p class="hint">{text.online.hostChooses}</p>}
    </fieldset>
  );
}
