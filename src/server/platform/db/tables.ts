/** The platform's own tables. Each feature adds those that it owns, in its `tables.ts`. */
export interface Tables {
  store: { isDemo: boolean; secretFingerprint: string; createdAt: Date };
  counters: { key: string; count: number; resetsAt: Date };
  idempotencyKeys: {
    userId: string;
    route: string;
    key: string;
    inputHash: string;
    reply: string | null;
    createdAt: Date;
  };
}
