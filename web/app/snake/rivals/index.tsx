import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SnakeGame } from "../../../engine/index.ts";
import type { GameModule, PageProps, Resumed } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { Button } from "../../screens/controls.tsx";
import { PageFrame } from "../../screens/page-frame.tsx";
import { MatchSettings } from "./lobby.tsx";
import { Round } from "./session.tsx";

export const rivals: GameModule = {
  Settings: MatchSettings,
  kept: true,
  open: (link, mixer, resumed?: Resumed<SnakeGame>) => new Round(link, mixer, resumed?.game),
};

/** The choices come before the board, since they would hide where everyone starts. */
export function RivalsPage({ link: { page: _page, ...given }, choose, quit }: PageProps): JSX.Element {
  const [link, setLink] = useState(given);
  return (
    <PageFrame name="narrow" title={text.rivals.title} quit={quit}>
      <section class="panel fields">
        <MatchSettings link={link} reopen={setLink} />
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
