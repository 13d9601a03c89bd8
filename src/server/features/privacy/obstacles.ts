import { type RawBuilder, sql } from 'kysely';
import type { Obstacles } from '../../../contract/api/privacy/privacy.ts';
import type { Scope } from '../../platform/context.ts';
import { hasOpenChatReport } from '../chat/reports/queries.ts';
import { isInDebt, isOwedMoney } from '../commission/balances.ts';
import { hasOpenFlagAgainst } from '../flags/queries.ts';
import { hasOpenCase } from '../jobs/cases/case-queries.ts';
import { holdsDeposit } from '../jobs/payments/money-left.ts';
import { hasRunningWarranty } from '../jobs/queries.ts';
import { hasOpenOrder } from '../orders/queries.ts';
import { openRequestCountOf } from '../requests/queries.ts';

export const isUnderReport = (userId: string) =>
  sql<boolean>`(${hasOpenChatReport(userId)} or ${hasOpenFlagAgainst(userId)})`;

/** Who would delete the account. */
type Deleter = 'self' | 'admin';

/** What keeps an account from being deleted. The outer query is of that user's `users` row. */
const conditionsOn = (
  scope: Scope,
  userId: string,
  deleter: Deleter,
): Record<Obstacles[number], RawBuilder<boolean>> => ({
  job: sql`${openRequestCountOf(scope.db, userId)} > 0`,
  order: hasOpenOrder(userId),
  debt: isInDebt(scope.db),
  payable: isOwedMoney(scope.db),
  deposit: holdsDeposit(scope, userId),
  warranty: hasRunningWarranty(scope, userId),
  // Both parties know of a case. A report is secret, so it must not stop the user, who would learn of it that way.
  complaint: deleter === 'self' ? hasOpenCase(userId) : sql`${hasOpenCase(userId)} or ${isUnderReport(userId)}`,
  // Or a clerk could take their own name off the audit log and the timelines.
  clerk: deleter === 'self' ? sql`staff_role <> 'owner'` : sql`false`,
  lastAdmin: sql`staff_role = 'owner' and not exists (select from users other
    where other.role = 'Admin' and other.staff_role = 'owner' and other.is_active and other.id <> users.id)`,
});

export async function readObstacles(scope: Scope, userId: string, deleter: Deleter): Promise<Obstacles> {
  const found = Object.entries(conditionsOn(scope, userId, deleter)).map(
    ([name, holds]) => sql`case when ${holds} then ${sql.lit(name)} end`,
  );
  const { obstacles } = await scope.db
    .selectFrom('users')
    .select(sql<Obstacles>`array_remove(array[${sql.join(found)}], null)`.as('obstacles'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return obstacles;
}
