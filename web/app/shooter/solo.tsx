// Choosing a flight, and flying it.

import type { JSX } from "preact";
import type { ShooterGame } from "../../engine/index.ts";
import { DIFFICULTIES, FIELDS } from "../../engine/shooter/names.ts";
import { Autosave } from "../autosave.ts";
import { text } from "../language/index.ts";
import type { Play } from "../play.ts";
import type { GameRoute, SettingsProps, Visit } from "../route.ts";
import { useRouter } from "../router.ts";
import { Choice, Toggle } from "../screens/controls.tsx";
import { linkTo, optionsOf, type PlayOptions } from "./link.ts";
import { recordKeyOf } from "./record-keys.ts";
import { changeSettings, settings } from "./settings.ts";
import { ShooterStage, shooterScreens } from "./stage.tsx";

const MODES_ON_OFFER = ["campaign", "endless", "original"] as const;

/** What to fly: shown before the start, and in the settings. Only the mode, difficulty and field are kept for later games. */
function Choices({ link = {}, reopen }: SettingsProps): JSX.Element {
  const words = text.shooter;
  const { options } = (useRouter().play as Play<ShooterGame>).game;
  const { mode, difficulty, field, stage, practice } = options;
  const stages = Array.from({ length: Math.max(settings().reached, stage) }, (_, index) => index + 1);
  const choose = (change: Partial<PlayOptions>, store?: () => void): void =>
    reopen(linkTo({ ...options, ...change }, link.seed), store);
  const chooseMode = (chosen: PlayOptions["mode"]): void => {
    // Original has no difficulty or field to pass on. A seed stays on the field that everyone has.
    const kept = { difficulty: settings().difficulty, field: link.seed === undefined ? settings().field : field };
    const change = { ...(mode === "original" && kept), mode: chosen, stage: 1, practice: false };
    choose(change, () => changeSettings({ mode: chosen }));
  };
  return (
    <>
      <Choice
        label={words.mode}
        values={MODES_ON_OFFER}
        nameOf={(name) => words.modes[name]}
        value={mode}
        onChange={chooseMode}
      />
      {mode !== "original" && (
        <Choice
          label={words.difficulty}
          values={DIFFICULTIES}
          nameOf={(name) => words.difficulties[name]}
          value={difficulty}
          onChange={(difficulty) => choose({ difficulty }, () => changeSettings({ difficulty }))}
        />
      )}
      {mode !== "original" && (
        <Choice
          label={words.field}
          values={FIELDS}
          nameOf={(name) => words.fields[name]}
          value={field}
          onChange={(field) => choose({ field }, () => changeSettings({ field }))}
        />
      )}
      {mode === "campaign" && stages.length > 1 && (
        <Choice
          label={words.stage}
          values={stages}
          nameOf={(each) => text.number(each)}
          value={stage}
          onChange={(stage) => choose({ stage })}
        />
      )}
      {(mode === "campaign" || practice) && (
        <Toggle label={words.unlimitedLives} value={practice} onChange={(practice) => choose({ practice })} />
      )}
    </>
  );
}

function ShooterSettings(props: SettingsProps): JSX.Element {
  return (
    <>
      <Choices {...props} />
      <p class="hint">{text.settings.startsNewGame}</p>
    </>
  );
}

function titleOf({ options: { mode, practice } }: ShooterGame): string {
  const words = text.shooter;
  return `${words.title} · ${practice ? words.practice : words.modes[mode]}`;
}

interface SoloProps {
  readonly play: Play<ShooterGame>;
  readonly visit: Visit;
  readonly best?: number;
}

function SoloScreen({ play, visit: { link, resumed }, best }: SoloProps): JSX.Element {
  const router = useRouter();
  return (
    <ShooterStage
      play={play}
      title={titleOf(play.game)}
      best={best}
      lobby={<Choices link={link} reopen={(chosen, store) => router.reopen(chosen, store)} />}
      // Its link may leave things to settings that have changed since.
      restartLink={resumed && linkTo(play.game.options, link.seed)}
    />
  );
}

export const shooter: GameRoute = {
  Settings: ShooterSettings,
  resumes: true,
  resumesAny: true,
  open(visit) {
    const play = shooterScreens.start(visit, optionsOf(visit.link));
    const { options } = play.game;
    const recordKey = options.practice ? undefined : recordKeyOf(options);
    const autosave = new Autosave(visit, play, { title: () => titleOf(play.game), recordKey });
    return { play, autosave, view: <SoloScreen play={play} visit={visit} best={autosave.bestToBeat} /> };
  },
};
