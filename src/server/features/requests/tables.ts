import type { Generated, JSONColumnType } from 'kysely';
import type { Extra, JobPayment } from '../../../contract/api/jobs/bill.ts';
import type { CaseOrigin, CaseOutcome } from '../../../contract/api/jobs/cases.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { PaymentMethod } from '../../../contract/rules/money.ts';
import type {
  EventKind,
  Mover,
  OfferStatus,
  Progress,
  RequestStatus,
} from '../../../contract/rules/lifecycles/request.ts';
import type { Proposed } from './materials.ts';

/** The ways in which a booking can end and leave its request open again. */
export type Reopening = 'gaveUp' | 'takenBack' | 'priceDeclined' | 'priceLapsed' | 'workerRemoved';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    requests: {
      id: Generated<number>;
      customerId: string;
      status: RequestStatus;
      serviceId: number;
      userName: string;
      phone: string;
      city: City;
      area: string;
      address: string | null;
      price: number;
      isInspection: boolean;
      minRating: number;
      maxRating: number;
      startsAt: Date;
      description: string;
      voiceNoteId: number | null;
      notes: string | null;
      termsVersion: Generated<number>;
      namedWorkerId: string | null;
      paymentMethod: PaymentMethod | null;
      expiresAt: Date;
      repostedAs: number | null;
      createdAt: Date;
    };
    requestDismissals: { requestId: number; workerId: string };
    offers: {
      id: Generated<number>;
      requestId: number;
      workerId: string;
      status: OfferStatus;
      version: Generated<number>;
      termsVersion: number;
      message: string;
      materials: JSONColumnType<Proposed[]>;
      warrantyDays: number;
      voiceNoteId: number | null;
      price: number;
      createdAt: Date;
      updatedAt: Date;
    };
    bookings: {
      id: Generated<number>;
      requestId: number;
      workerId: string;
      offerId: number | null;
      status: 'open' | 'completed' | 'cancelled' | Reopening;
      price: number;
      extrasTotal: Generated<number>;
      warrantyDays: number;
      priceConfirmed: boolean;
      paymentMethod: PaymentMethod;
      commissionBasisPoints: number;
      progress: Progress;
      dueAt: Date;
      proposedStartsAt: Date | null;
      proposedBy: 'owner' | 'bookedWorker' | null;
      createdAt: Date;
      endedAt: Date | null;
    };
    extras: {
      id: Generated<number>;
      bookingId: number;
      status: Extra['status'];
      reason: string;
      voiceNoteId: number | null;
      amount: number;
      materials: JSONColumnType<Proposed[]>;
      orderId: number | null;
      createdAt: Date;
      closedAt: Date | null;
    };
    jobPayments: Pick<JobPayment, 'status' | 'recordedBy' | 'amount' | 'method' | 'isDeposit'> & {
      id: Generated<number>;
      bookingId: number;
      createdAt: Date;
      answeredAt: Date | null;
    };
    requestEvents: {
      id: Generated<number>;
      requestId: number;
      bookingId: number | null;
      kind: EventKind;
      mover: Mover;
      startsAt: Date;
      note: string | null;
      at: Date;
    };
    cases: {
      id: Generated<number>;
      requestId: number;
      bookingId: number;
      origin: CaseOrigin;
      reason: string | null;
      openedAt: Date;
      outcome: CaseOutcome | null;
      note: string | null;
      closedAt: Date | null;
      closedBy: string | null;
    };
  }
}
