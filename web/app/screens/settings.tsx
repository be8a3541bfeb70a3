import { explain } from "../failures.ts";
import type { Arcade } from "../flow/arcade.ts";
import { onDemand } from "./on-demand.tsx";

export const SettingsDialog = onDemand<{ readonly arcade: Arcade }>(
  async () => (await import("../settings/dialog.tsx")).Dialog,
  ({ arcade }, error) => {
    arcade.showSettings(false);
    arcade.showNotice(explain(error));
  },
);
