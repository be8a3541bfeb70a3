/** A page tells the service worker which build it runs, by the address of its first script. */
export interface Greeting {
  readonly script: string;
}

export interface Answer {
  readonly isOutdated: boolean;
}
