import type { Generated } from 'kysely';
import type { RatingTag } from '../../../contract/rules/reputation.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    reviews: {
      id: Generated<number>;
      jobId: number;
      customerId: string;
      workerId: string;
      rating: number;
      comment: string | null;
      tags: Generated<RatingTag[]>;
      answer: string | null;
      /** It stays when the answer is removed or erased. */
      answeredAt: Date | null;
      isRemoved: Generated<boolean>;
      createdAt: Date;
    };
    reviewPhotos: { id: Generated<number>; reviewId: number; photoId: number; publicKey: string };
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
