/** A page tells the service worker which build it runs, by the address of its first script. */
export interface VersionQuery {
  readonly script: string;
}

export interface VersionReply {
  readonly isOutdated: boolean;
}
