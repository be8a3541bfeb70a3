// Exports that are dropped or pasted.

import { followLink } from "../link.ts";
import type { Dropped } from "../sharing/drops.ts";
import { EXPORT_FORMAT } from "../storage/format.ts";

/** An export names its format at its start, or at its end once its keys have been sorted. */
const EDGE_BYTES = 4096;

/** A damaged export counts too, so that the import can say what is wrong with it. */
async function isExport(file: Blob): Promise<boolean> {
  const edges = await new Blob([file.slice(0, EDGE_BYTES), file.slice(-EDGE_BYTES)]).text().catch(() => "");
  // UTF-16 has a zero beside each of these letters.
  return edges.replaceAll("\0", "").includes(`"${EXPORT_FORMAT}"`);
}

/** If it is an export, opens the records and imports it there. Tells whether it was one. */
export async function takeExport(dropped: Dropped): Promise<boolean> {
  const file = new Blob([dropped]);
  if (!(await isExport(file))) return false;
  const { startImport } = await import("./file-panel.tsx");
  followLink({ page: "records" });
  startImport(file);
  return true;
}
