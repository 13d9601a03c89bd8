import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { type ChosenItem, writeMenuChoice } from '../../../../contract/rules/menu/menu-choice.ts';
import { useApi } from '../../../platform/queries.ts';
import { useTaskToSend } from '../../../shared/accounts/task-to-send.ts';
import type { BookingTask } from '../../../shared/accounts/waiting-task.ts';
import type { OwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { BookingForm } from '../menu-jobs/BookingForm.tsx';
import { againDraftOf, filledValues } from './filled-values.ts';
import { KeptChanges } from './KeptChanges.tsx';

interface Props extends OwnDetails {
  rebooking: Rebooking;
  items: ChosenItem[];
  /** Without one, the best free worker gets the job. */
  worker?: Worker;
  /** The paths of the same job with any worker, and as a request for offers. */
  withAnyone: string;
  asRequest: string;
}

/** The booking form, filled in from a completed job of the menu. */
export function BookingAgain({ rebooking, items, worker, withAnyone, asRequest, ...own }: Props) {
  const draft = againDraftOf(rebooking, 'booking');
  const toSend = useTaskToSend<BookingTask>(draft);
  const quote = useApi('GET /api/bookings/quote', { query: { items: writeMenuChoice(items) } });
  const filled = filledValues(rebooking);
  return (
    <Loaded query={quote}>
      {(usualQuote) => (
        <KeptChanges draft={draft} filled={filled}>
          <BookingForm
            {...own}
            {...{ items, worker, usualQuote, toSend }}
            again={{ draft, filled, withAnyone, asRequest }}
          />
        </KeptChanges>
      )}
    </Loaded>
  );
}
