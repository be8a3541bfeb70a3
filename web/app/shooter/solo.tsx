// Choosing a flight, and flying it.

import type { JSX } from "preact";
import type { ShooterGame } from "../../engine/index.ts";
import { DIFFICULTIES } from "../../engine/shooter/names.ts";
import { Autosave } from "../autosave.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import type { Play } from "../play.ts";
import type { GameRoute, SettingsProps } from "../route.ts";
import { useRouter } from "../router.ts";
import { Choice, Toggle } from "../screens/controls.tsx";
import { optionsOf, type PlayOptions } from "./link.ts";
import { recordKeyOf } from "./records.ts";
import { changeSettings, settings } from "./settings.ts";
import { ShooterStage, shooterScreens } from "./stage.tsx";

const MODES_ON_OFFER = ["campaign", "endless", "original"] as const;

/** The mode and difficulty are kept as settings. A stage and practice hold for this visit only. */
function linkTo({ mode, stage, practice }: PlayOptions): Link {
  const inCampaign = mode === "campaign";
  return {
    game: "shooter",
    mode,
    ...(inCampaign && stage > 1 && { stage: String(stage) }),
    ...(inCampaign && practice && { practice: "1" }),
  };
}

/** What to fly: shown before the start, and in the settings. */
function ShooterSettings({ link = {}, reopen }: SettingsProps): JSX.Element {
  const words = text.shooter;
  const options = optionsOf(link);
  const { mode, difficulty, stage, practice } = options;
  const stages = Array.from({ length: Math.max(settings().reached, stage) }, (_, index) => index + 1);
  const choose = (change: Partial<PlayOptions>): void => {
    changeSettings({
      mode: change.mode ?? mode,
      ...(mode !== "original" && { difficulty: change.difficulty ?? difficulty }),
    });
    reopen(linkTo({ ...options, ...change }));
  };
  return (
    <>
      <Choice
        label={words.mode}
        values={MODES_ON_OFFER}
        nameOf={(name) => words.modes[name]}
        value={mode}
        onChange={(mode) => choose({ mode })}
      />
      {mode !== "original" && (
        <Choice
          label={words.difficulty}
          values={DIFFICULTIES}
          nameOf={(name) => words.difficulties[name]}
          value={difficulty}
          onChange={(difficulty) => choose({ difficulty })}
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
      {mode === "campaign" && (
        <Toggle label={words.unlimitedLives} value={practice} onChange={(practice) => choose({ practice })} />
      )}
    </>
  );
}

function titleOf({ options }: ShooterGame): string {
  return options.practice ? text.shooter.practice : text.shooter.title;
}

function SoloScreen({
  play,
  link,
  best,
}: {
  readonly play: Play<ShooterGame>;
  readonly link: Link;
  readonly best?: number;
}): JSX.Element {
  const router = useRouter();
  const lobby = <ShooterSettings link={link} reopen={(chosen) => router.restart(chosen)} />;
  return <ShooterStage play={play} title={titleOf(play.game)} best={best} lobby={lobby} />;
}

export const shooter: GameRoute = {
  Settings: ShooterSettings,
  resumes: true,
  open(visit) {
    const play = shooterScreens.start(visit, optionsOf(visit.link));
    const { options } = play.game;
    const recordKey = options.practice ? undefined : recordKeyOf(options);
    const autosave = new Autosave(visit, play, { title: () => titleOf(play.game), recordKey });
    return { play, autosave, view: <SoloScreen play={play} link={visit.link} best={autosave.bestToBeat} /> };
  },
};
