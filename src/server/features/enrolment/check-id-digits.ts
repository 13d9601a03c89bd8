import { limits } from '../../../contract/rules/limits.ts';
import type { Context } from '../../platform/context.ts';
import { isSame } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockClaimable } from './lock-enrolment.ts';
import type { EnrolmentRow } from './queries.ts';

/**
 * Gives the enrolment of a number that has been proved, if these are the last digits of its ID. Wrong tries are counted
 * on the enrolment, so neither time nor another code buys more, and switching rate limits off does not lift them.
 */
export async function checkIdDigits(context: Context, phone: string, idDigits: string): Promise<EnrolmentRow> {
  const { enrolment, isRight } = await context.transaction(async (tx) => {
    const locked = await lockClaimable(tx, phone);
    if (locked.state === 'locked') throw new Refusal('enrolment.locked');
    const matches = isSame(idDigits, tx.keys.unsealText(locked.idNumberSealed).slice(-limits.idDigits));
    if (!matches) {
      const counted = tx.db.updateTable('enrolments').set({ wrongTries: locked.wrongTries + 1 });
      await counted.where('userId', '=', locked.userId).execute();
    }
    return { enrolment: locked, isRight: matches };
  });
  if (isRight) return enrolment;

  // Thrown after the commit, which keeps the count.
  const triesLeft = limits.idDigitTries - enrolment.wrongTries - 1;
  if (triesLeft === 0) throw new Refusal('enrolment.locked');
  throw new Refusal(triesLeft === 1 ? 'enrolment.oneTryLeft' : 'enrolment.wrongDigits', { field: 'idDigits' });
}
