import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    promotions: {
      id: Generated<number>;
      workerId: string;
      serviceId: number;
      title: string;
      description: string;
      price: number;
      photoKey: string | null;
      endsOn: string;
      removalReason: string | null;
      createdAt: Date;
    };
  }
}
