import type { Assignment } from '../../../../contract/api/requests/requests.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import type { RequestRow } from '../request-rows.ts';
import type { AssignedTerms } from './tables.ts';

export type WaitingAssignment = NonNullable<RequestRow['assignment']>;

/** What the assignment's worker was asked to agree to. */
export function termsAskedIn(assignment: WaitingAssignment): AssignedTerms {
  const { startsAt, minutes, price, paymentMethod, warrantyDays } = assignment;
  return { startsAt: startsAt ? new Date(startsAt) : null, minutes, price, paymentMethod, warrantyDays };
}

export function toAssignment({ assignment, couponDiscount }: RequestRow): Assignment | null {
  return (
    assignment && {
      ...assignment,
      price: toPounds(amountToPay({ ...assignment, couponDiscount })),
      startsAt: assignment.startsAt && new Date(assignment.startsAt).toISOString(),
      assignedAt: new Date(assignment.assignedAt).toISOString(),
    }
  );
}
