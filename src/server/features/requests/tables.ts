import type { Generated, JSONColumnType } from 'kysely';
import type { OfferStatus, RequestStatus } from '../../../contract/rules/lifecycles/request.ts';
import type { Proposed } from '../jobs/materials/materials.ts';
import type { StoredQuote, Terms } from '../jobs/terms.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    requests: Omit<Terms, 'photoIds' | 'items' | 'project'> & {
      id: Generated<number>;
      project: JSONColumnType<Terms['project'], string | null | undefined, string | null>;
      /** The project that this request is an inspection of. */
      projectId: number | null;
      items: JSONColumnType<Terms['items'], string | undefined>;
      customerId: string;
      status: RequestStatus;
      userName: string;
      phone: string;
      address: string | null;
      lat: number | null;
      long: number | null;
      /** A project's is its budget, or 0. */
      price: number;
      /** Only a request from the menu can have a coupon. */
      couponUseId: number | null;
      couponDiscount: Generated<number>;
      minRating: number;
      maxRating: number;
      /** Rises whenever the terms change. */
      termsVersion: Generated<number>;
      namedWorkerId: string | null;
      expiresAt: Date;
      repostedAs: number | null;
      createdAt: Date;
    };
    visitLinks: { requestId: number; jobId: number; tokenHash: string; sealedToken: string; createdAt: Date };
    menuBookings: { requestId: number; minutes: number; warrantyDays: number; isChosenByName: boolean };
    requestDismissals: { requestId: number; workerId: string };
    requestAnnouncements: { requestId: number; messagedIds: Generated<string[]>; toldIds: Generated<string[]> };
    requestInvitations: { requestId: number; workerId: string };
    requestOpenings: { requestId: number; workerId: string; openedAt: Date };
    offers: {
      id: Generated<number>;
      requestId: number;
      workerId: string;
      status: OfferStatus;
      version: Generated<number>;
      /** The request's, when the worker last made or renewed the offer. */
      termsVersion: number;
      /** On a project, whether it offers only to inspect. Otherwise the request's at that time, or null if that was not kept. */
      isInspection: boolean | null;
      message: string;
      lines: JSONColumnType<StoredQuote['lines']>;
      stages: JSONColumnType<StoredQuote['stages']>;
      exclusions: JSONColumnType<StoredQuote['exclusions']>;
      materials: JSONColumnType<Proposed[]>;
      warrantyDays: number;
      voiceNoteId: number | null;
      /** Null for the request's own time. */
      startsAt: Date | null;
      minutes: number;
      /** Since it was last sent, its time has gone to a firm visit, and the worker has been asked for another. */
      wasAskedForTime: boolean;
      price: number;
      createdAt: Date;
      updatedAt: Date;
    };
  }
}
