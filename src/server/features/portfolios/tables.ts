import type { Generated } from 'kysely';
import type { ConsentRefusal, ManagedPhoto } from '../../../contract/api/portfolios/portfolios.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    portfolioJobs: {
      jobId: number;
      requestId: number;
      workerId: string;
      customerId: string;
      serviceId: number;
      completedAt: Date;
      timesAsked: Generated<number>;
      refusal: ConsentRefusal | null;
      refusedAt: Date | null;
      /** Of the photos that the customer refused. */
      refusedSources: Generated<string[]>;
    };
    portfolioPhotos: {
      id: Generated<number>;
      workerId: string;
      /** Null for the worker's own upload. */
      jobId: number | null;
      fileKey: string;
      /** The upload's hash, or the file key of the job's photo that it is a copy of. */
      source: string;
      status: ManagedPhoto['status'];
      removalReason: string | null;
      createdAt: Date;
      shownAt: Date | null;
    };
  }
}
