import type { JSX } from "preact";
import { explain } from "../../failures.ts";
import { onDemand } from "../../screens/on-demand.tsx";
import type { StageProps } from "../../screens/stage.tsx";
import { preferences } from "../../storage/preferences.ts";

const Pad = onDemand<StageProps>(
  async () => (await import("./pad.tsx")).Pad,
  ({ arcade }, error) => arcade.showNotice(explain(error)),
);

/** The on-screen pad, for those who chose it. It goes last in the stage. */
export function ScreenPad(props: StageProps): JSX.Element | null {
  return preferences.value.screenPad ? <Pad {...props} /> : null;
}
