// Runs that outlast the page: the last two in storage, and any other in a file.

import * as v from "valibot";
import { text } from "../../app/language/index.ts";
import { Stored } from "../../app/storage/stored.ts";
import { readText } from "../../engine/text.ts";
import { checkReportSize, REPORT_LIMITS, type Report, ReportError, readReport, reportSchema } from "../report.ts";

interface Runs {
  readonly last?: Report;
  readonly previous?: Report;
}

const schema = v.object({ last: v.optional(reportSchema), previous: v.optional(reportSchema) });

/** They describe this device, so the export of a player's data leaves them out. */
export const runs = new Stored<Runs>("bench", 1, schema, {}, (own) => own);

/** Called after each measurement, so that a run which is cut off in any way is found stored as partial. */
export function keep(report: Report): void {
  runs.update(({ last, previous }) => {
    // A partial run does not push out the one before it.
    const goesOn = report.measurements.length > 1 || (last?.partial && previous);
    return { last: report, previous: goesOn ? previous : last };
  });
}

export async function readSaved(file: Blob): Promise<Report> {
  checkReportSize(file.size);
  return readReport(readText(await file.arrayBuffer(), "a report", checkReportSize));
}

/** Why `readSaved` failed. */
export function refusalOf(error: unknown): string {
  const { file } = text.records;
  if (!(error instanceof ReportError)) return file.unreadable;
  if (error.fault === "tooLarge") return file.tooLarge(REPORT_LIMITS.bytes / 2 ** 20);
  if (error.fault === "damaged") return text.bench.file.damaged(error.message);
  return error.fault === "newer" ? file.newer : text.bench.file[error.fault];
}
