import type { Generated, JSONColumnType } from 'kysely';
import type { Extra, JobPayment } from '../../../contract/api/jobs/bill.ts';
import type { CaseOrigin, CaseOutcome } from '../../../contract/api/jobs/cases.ts';
import type { AlertKind, AlertOutcome } from '../../../contract/api/jobs/visit-alerts.ts';
import type { JobStatus, Party, Progress } from '../../../contract/rules/lifecycles/job.ts';
import type { StageStatus } from '../../../contract/rules/lifecycles/stage.ts';
import type { Line } from './bill/lines.ts';
import type { Proposed } from './materials/materials.ts';
import type { AgreedTerms } from './terms.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    jobs: Omit<AgreedTerms, 'photoIds' | 'items' | 'project' | 'startsAt' | 'minutes' | 'quote' | 'furtherDays'> & {
      id: Generated<number>;
      project: JSONColumnType<AgreedTerms['project'], string | null, string | null>;
      lines: JSONColumnType<Line[]>;
      exclusions: JSONColumnType<string[]>;
      /** The side that waits for the other to agree to stop the project. */
      stopAskedBy: Party | null;
      items: JSONColumnType<AgreedTerms['items']>;
      status: JobStatus;
      /** The part of `price` that approved extras have added. */
      extrasTotal: Generated<number>;
      commissionBasisPoints: number;
      confirmBy: Date | null;
      isRated: Generated<boolean>;
      createdAt: Date;
      endedAt: Date | null;
    };
    jobPhotos: { jobId: number; photoId: number };
    jobOrders: { jobId: number; orderId: number; isCarriedOver: boolean };
    visits: {
      id: Generated<number>;
      jobId: number;
      workerId: string;
      startsAt: Date;
      /** Sooner than `minutes` says, if the worker finished early. */
      endsAt: Date;
      minutes: number;
      /** The site gave its word for this time, so no other visit of the worker may overlap it. */
      isFirm: boolean;
      /** One of a project's working days after its first visit. It only holds the time, and has no steps. */
      isFurtherDay: Generated<boolean>;
      /** True while its job is open. */
      holdsTime: boolean;
      progress: Progress;
      dueAt: Date | null;
      proposedStartsAt: Date | null;
      proposedBy: Party | null;
      /** The time that the worker last promised. */
      arrivesAt: Date | null;
      arrivedAt: Date | null;
      doorCode: string | null;
      wrongCodes: Generated<number>;
      isCodeEntered: Generated<boolean>;
      remindAt: Date | null;
      /** Its customer has been told that the worker's earlier visit is running over. */
      isHeldUp: Generated<boolean>;
    };
    visitAlerts: {
      id: Generated<number>;
      visitId: number;
      kind: AlertKind;
      /** The appointment that it is about. */
      startsAt: Date;
      timesTold: Generated<number>;
      raisedAt: Date;
      outcome: AlertOutcome | null;
      closedAt: Date | null;
    };
    stages: {
      id: Generated<number>;
      jobId: number;
      title: string;
      amount: number;
      firstDay: string;
      lastDay: string;
      status: StageStatus;
      deliveredAt: Date | null;
      /** When the customer's silence accepts it. */
      dueAt: Date | null;
      acceptedAt: Date | null;
      missing: string | null;
      missingVoiceNoteId: number | null;
    };
    stagePhotos: { stageId: number; photoId: number };
    extras: {
      id: Generated<number>;
      jobId: number;
      status: Extra['status'];
      reason: string;
      voiceNoteId: number | null;
      amount: number;
      lines: JSONColumnType<Line[]>;
      /** Working days that it adds to a project. */
      days: number;
      materials: JSONColumnType<Proposed[]>;
      orderId: number | null;
      createdAt: Date;
      closedAt: Date | null;
    };
    jobPayments: Pick<JobPayment, 'status' | 'recordedBy' | 'amount' | 'method' | 'isDeposit'> & {
      id: Generated<number>;
      jobId: number;
      createdAt: Date;
      answeredAt: Date | null;
      /** The payment that this money goes back out of. */
      returnsId: number | null;
      reversalAskedBy: Party | null;
    };
    cases: {
      id: Generated<number>;
      jobId: number;
      origin: CaseOrigin;
      reason: string | null;
      voiceNoteId: number | null;
      photoId: number | null;
      /** The disputed payment that it is about. */
      paymentId: number | null;
      openedAt: Date;
      outcome: CaseOutcome | null;
      note: string | null;
      closedAt: Date | null;
      closedBy: string | null;
    };
  }
}
