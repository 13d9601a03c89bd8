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
      /** With `radiusKm`, the reach. */
      districtId: number | null;
      radiusKm: number | null;
      /** When the "available now" switch lapses. */
      availableUntil: Date | null;
      isStoppedForDebt: Generated<boolean>;
      /** When to look at what the worker owes, for a reminder or the debt limit. */
      debtReviewAt: Date | null;
      status: Generated<VerificationStatus>;
      uploadVersion: Generated<number>;
      submittedAt: Date | null;
      idNumberSealed: string | null;
      idNumberHash: string | null;
      /** Of the latest face photo. */
      faceStatus: ReviewStatus | null;
      faceVersion: Generated<number>;
      faceSentAt: Date | null;
      faceReason: string | null;
      /** From then on, the avatar is only ever a photo that staff have compared with the ID. */
      hasPassedFaceCheck: Generated<boolean>;
      /** An avatar's file that is not on show yet. */
      waitingFaceKey: string | null;
      completedJobs: Generated<number>;
      ratingSum: Generated<number>;
      ratingCount: Generated<number>;
      rating: GeneratedAlways<number | null>;
    };
    workerServices: { workerId: string; serviceId: number };
    workerCities: { workerId: string; city: City; cameWithHome: Generated<boolean> };
    /** Triggers keep it. A row has either a governorate, or a district and a radius. */
    coverage: {
      workerId: string;
      serviceId: number;
      rating: number | null;
      hasReach: boolean;
      city: City | null;
      districtId: number | null;
      radiusKm: number | null;
    };
    idImages: { workerId: string; side: IdSide; fileKey: string; status: ReviewStatus; reason: string | null };
    idNumberClaims: { idNumberHash: string; workerId: string | null };
  }
}
