import { Fault } from "../layout";

let latest = Fault.none;
let detail: u32 = 0;

/** Records a refusal with the point or number that the host's message will name. */
export function refuse(fault: Fault, about: u32 = 0): Fault {
  latest = fault;
  detail = about;
  return fault;
}

export function lastFault(): Fault {
  return latest;
}

export function lastFaultDetail(): u32 {
  return detail;
}
