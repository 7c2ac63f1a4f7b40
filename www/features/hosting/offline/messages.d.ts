/** What a page can ask of the service worker. Each is answered with true or false. */
export type Question =
  /** A waiting release is to become the active one. */
  | { kind: "take_over" }
  /** A page of this release has opened, so that older ones may no longer be needed. */
  | { kind: "opened"; release: string }
  /** The page fetched these, perhaps before the worker could see it. */
  | { kind: "used"; urls: string[] }
  | { kind: "has_engine" }
  | { kind: "store_engine" };

export interface Asset {
  path: string;
  integrity: string;
}

/** What the build tells the service worker. Paths are relative to the site. */
export interface Release {
  id: string;
  /** Their names never change, so each names its release inside. */
  pages: string[];
  assets: Asset[];
  engine: Asset[];
}
