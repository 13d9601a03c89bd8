import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    reviews: {
      id: Generated<number>;
      jobId: number;
      customerId: string;
      workerId: string;
      rating: number;
      comment: string | null;
      isRemoved: Generated<boolean>;
      createdAt: Date;
    };
    productReviews: {
      id: Generated<number>;
      productId: number;
      authorId: string;
      rating: number;
      comment: string | null;
      isRemoved: Generated<boolean>;
      createdAt: Date;
    };
  }
}
