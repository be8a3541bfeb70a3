import { type JSX, render } from "preact";
import { type Position, viewerAddress } from "../../engine/replay/link.ts";
import { type Player, withPlayers } from "../../engine/replay/players.ts";
import { readReplay } from "../../engine/replay/read.ts";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import { SharePanel, saveText } from "../sharing/share.tsx";
import { wholeLink } from "./link.ts";

const words = text.replays.share;

function save(replay: string): void {
  const { game, hash } = readReplay(replay);
  saveText(`ouro-${game}-${hash.slice(0, 8)}.txt`, replay);
}

interface ShareProps {
  readonly replay: string;
  /** Where the link opens. */
  readonly at: Partial<Position>;
  close(): void;
}

function Share({ replay, at, close }: ShareProps): JSX.Element {
  const hint = at.tick === undefined ? words.hint : text.sentences([words.hint, words.opensAt(at.tick)]);
  const link = wholeLink(replay);
  return (
    <>
      <header>
        <h2>{words.title}</h2>
        <Button kind="primary" label={text.settings.done} onPress={close} />
      </header>
      <SharePanel
        address={link && viewerAddress(location.href, { packed: link.replay }, at)}
        hint={link ? hint : words.tooLong}
        save={() => save(replay)}
      />
    </>
  );
}

/** Opens a dialog over whatever is on screen. */
export function showShare(replay: string, players?: readonly Player[], at: Partial<Position> = {}): undefined {
  if (document.querySelector("dialog[open]")) return;
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "card settings",
    ariaLabel: words.title,
  });
  const close = (): void => dialog.close();
  dialog.onclose = (): void => {
    removeEventListener("popstate", close);
    render(null, dialog);
    dialog.remove();
  };
  addEventListener("popstate", close);
  render(<Share replay={withPlayers(replay, players)} at={at} close={close} />, dialog);
  document.body.appendChild(dialog).showModal();
}
