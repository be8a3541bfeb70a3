import { OuroError } from "../error.ts";

export function altered(how: string): OuroError {
  return new OuroError(`the replay has been altered: ${how}`);
}

export function cutShort(how: string): OuroError {
  return new OuroError(`the replay is cut short: ${how}`);
}

export function tooLarge(limit: string): OuroError {
  return new OuroError(`the replay is too large: ${limit}`);
}

export function unwritable(limit: string): OuroError {
  return new OuroError(`the game is too large for a replay: ${limit}`);
}

export function newer(what: string, version: number, known: number): OuroError {
  return new OuroError(
    `the replay is from a newer version of Ouro: it has ${what} ${version}, and this one knows up to ${known}`,
  );
}
