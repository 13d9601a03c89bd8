export interface FavouriteWorkersTable {
  customerId: string;
  workerId: string;
  createdAt: Date;
}

declare module '../../platform/db/tables.ts' {
  interface Tables {
    favouriteWorkers: FavouriteWorkersTable;
    favouriteProducts: { userId: string; productId: number; createdAt: Date };
  }
}
