import { exposeContender, remoteContender } from "../../web/bench/contender.ts";

/** The contender as the runner sees it when it is in another thread. */
export function overChannel(contender) {
  const { port1, port2 } = new MessageChannel();
  exposeContender(contender, port1);
  return remoteContender("javascript", port2);
}
