/** What a page can ask of the service worker. Each is answered with the paths that are not stored. */
export type Question =
  /** From now on, a reload is to give this worker's release, whichever worker answers it. */
  | { kind: "put_in_use" }
  /** The same, and this waiting worker is to become the active one. */
  | { kind: "take_over" }
  /** A page of this release has opened, so that older ones may no longer be needed. */
  | { kind: "opened"; release: string }
  | { kind: "missing" }
  | { kind: "store_all" };

export interface Asset {
  path: string;
  integrity: string;
  /** It is left out while the device saves data. */
  large: boolean;
}

/** What the build tells the service worker. Paths are relative to the site. */
export interface Release {
  id: string;
  /** Their names never change, so each names its release inside. */
  pages: string[];
  /** Smallest first. */
  assets: Asset[];
}
