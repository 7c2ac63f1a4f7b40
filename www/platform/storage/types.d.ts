export interface Row {
  key: string;
  text: string;
  /** What it is found by. */
  tags: string[];
  /** When it was written. Only an earlier release's rows say. */
  at?: number;
}

/** One transaction, as `crates/hall/src/store.rs` describes it. Rust owns what is in the rows. */
export interface Transaction {
  get(key: string): Promise<Row | undefined>;
  find(byTag: boolean, prefix: string, after: string, limit: number): Promise<Row[]>;
  put(key: string, text: string, tags: string[]): void;
  remove(key: string): void;
  commit(): Promise<unknown>;
  /** Takes back its writes, and gives the cause if it had failed by itself. */
  abort(): unknown;
  readonly hasWritten: boolean;
}

/** Where one board keeps things: on the device, or for the length of a guest's visit. */
export interface Store {
  /** Sends "change", "trouble" and "erased". */
  readonly events: EventTarget & { readonly isSaving: boolean };
  transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** Takes what a table has written. */
  keep(writes: import("../../types.js").Write[], by: object): void;
  /** Where this tab notes which game it has out. */
  readonly tab?: Storage;
}
