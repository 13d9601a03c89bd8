import type { Generated, GeneratedAlways } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import type { IdSide, ReviewStatus, VerificationStatus } from '../../../contract/rules/lifecycles/verification.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    workers: {
      userId: string;
      serviceId: number;
      experience: number;
      bio: string | null;
      status: Generated<VerificationStatus>;
      uploadVersion: Generated<number>;
      submittedAt: Date | null;
      idNumberSealed: string | null;
      idNumberHash: string | null;
      completedJobs: Generated<number>;
      ratingSum: Generated<number>;
      ratingCount: Generated<number>;
      rating: GeneratedAlways<number | null>;
    };
    workerServices: { workerId: string; serviceId: number };
    workerCities: { workerId: string; city: City };
    idImages: { workerId: string; side: IdSide; fileKey: string; status: ReviewStatus; reason: string | null };
    idNumberClaims: { idNumberHash: string; workerId: string | null };
  }
}
