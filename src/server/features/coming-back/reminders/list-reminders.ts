import type { Reminder } from '../../../../contract/api/coming-back/reminders.ts';
import type { Lang } from '../../../../contract/rules/lang.ts';
import type { Scope } from '../../../platform/context.ts';
import {
  findDoneJob,
  type History,
  type JobAtHome,
  lastDoneOn,
  readHistory,
  sameJobs,
  toDoneWork,
} from '../done-work.ts';
import { outlookOf, type ReminderRow } from './outlook.ts';

export async function listReminders(scope: Scope, customerId: string): Promise<Reminder[]> {
  const rows = await scope.db
    .selectFrom('reminders')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy('requestId')
    .execute();
  if (rows.length === 0) return [];
  const history = await readHistory(scope, customerId);
  return rows
    .flatMap((row) => {
      const done = findDoneJob(history, row.requestId);
      return done ? toReminder(row, done, history, scope.lang) : [];
    })
    .toSorted((a, b) => a.nextOn.localeCompare(b.nextOn));
}

export function toReminder(row: ReminderRow, done: JobAtHome, history: History, lang: Lang): Reminder {
  const { latest, nextOn, openRequestId } = outlookOf(row, done, history);
  return {
    work: { ...toDoneWork(latest, lang), doneOn: lastDoneOn(done) },
    requestIds: sameJobs(done).map(({ requestId }) => requestId),
    address: done.home.address,
    month: row.month,
    everyMonths: row.everyMonths,
    nextOn,
    openRequestId,
  };
}
