import type { JSONColumnType } from 'kysely';
import type { Schedule } from '../../../../contract/api/delivery/slots.ts';

declare module '../../../platform/db/tables.ts' {
  interface Tables {
    deliverySchedule: Omit<Schedule, 'dayParts' | 'farGovernorates'> & {
      dayParts: JSONColumnType<Schedule['dayParts']>;
      farGovernorates: JSONColumnType<Schedule['farGovernorates']>;
    };
  }
}
