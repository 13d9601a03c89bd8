export interface Connection {
  /** Without parameters, the text may be a script of several statements. */
  query(text: string, parameters?: readonly unknown[]): Promise<{ rows: unknown[]; rowCount: number; command: string }>;
  release(): void;
}

/** PostgreSQL, embedded or on a server. */
export interface Engine {
  connect(): Promise<Connection>;
  /**
   * Calls back on each NOTIFY. Those sent while the database is down are missed, and `onResumed` is called when it is
   * back.
   */
  listen(channel: string, onNotice: (payload: string) => void, onResumed?: () => void): Promise<void>;
  end(): Promise<void>;
}

/** The database cannot be reached at the moment. */
export class DatabaseUnavailable extends Error {}

const INT8 = 20;
const DATE = 1082;
const NUMERIC = 1700;

/** The two drivers disagree on these types unless told. Piastres and counts stay far below 2^53. */
export const parsers: Record<number, (text: string) => unknown> = {
  [INT8]: Number,
  [NUMERIC]: Number,
  [DATE]: String,
};
