import type { Session } from "./cabinet.ts";

/** Like `Object.assign`, but a getter stays a getter, so that its words follow a change of language. */
export function amend(session: Session, more: Partial<Session>): Session {
  return Object.defineProperties(session, Object.getOwnPropertyDescriptors(more));
}
