import type { Generated } from 'kysely';
import type { PaymentMethod } from '../../../contract/rules/money.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    settlements: {
      id: Generated<number>;
      workerId: string;
      amount: number;
      /** The site paid the worker, rather than the worker the site. */
      isPayout: Generated<boolean>;
      method: PaymentMethod;
      note: string | null;
      voidReason: string | null;
      createdAt: Date;
    };
    commissionTerms: { daysToPay: number; debtLimit: number | null; datedSince: Date | null };
    commissionReceipts: {
      id: Generated<number>;
      workerId: string;
      amount: number;
      pictureKey: string;
      /** Of the file as it was sent, so that one receipt is not counted twice. */
      uploadHash: string;
      status: Generated<'pending' | 'confirmed' | 'refused'>;
      reason: string | null;
      settlementId: number | null;
      createdAt: Date;
      decidedAt: Date | null;
    };
    /** `stopsAt` is set by the warning, and stays for as long as the debt is over the limit. */
    debtNotices: { workerId: string; remindedAt: Date | null; stopsAt: Date | null };
  }
}
