import { Fault } from "../layout";

let latest = Fault.none;
let detail: u32 = 0;

/** `refuse` for other modules, which cannot call a function that has an optional parameter. */
export function recordFault(fault: Fault, about: u32): void {
  latest = fault;
  detail = about;
}

/** Records a refusal with the point or number that the host's message will name. */
export function refuse(fault: Fault, about: u32 = 0): Fault {
  recordFault(fault, about);
  return fault;
}

export function lastFault(): Fault {
  return latest;
}

export function lastFaultDetail(): u32 {
  return detail;
}
