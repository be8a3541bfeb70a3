import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OuroError } from "../../engine/index.ts";
import { text } from "../language/index.ts";
import { followLink } from "../link.ts";
import { FileButton } from "../sharing/share.tsx";
import { linkToDropped } from "./open.ts";
import "./replays.css";

/** Picks a file, and shows it in the viewer or says why it cannot. */
export function OpenReplayButton(): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const pick = async (file: File): Promise<void> => {
    try {
      followLink({ ...(await linkToDropped(file)), back: "records" });
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      setFailure(text.replays.cannotOpen(error.message));
    }
  };
  return (
    <>
      <FileButton kind="tool" icon="folder" label={text.replays.open} onPick={pick} />
      {failure && (
        <p class="replay-failure" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}
