import type { Assignment } from '../../../../contract/api/requests/requests.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import type { RequestRow } from '../request-rows.ts';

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
