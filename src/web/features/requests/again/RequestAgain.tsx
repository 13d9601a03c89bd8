import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { useTaskToSend } from '../../../shared/accounts/task-to-send.ts';
import type { RequestTask } from '../../../shared/accounts/waiting-task.ts';
import type { OwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { newValues } from '../form/request-values.ts';
import { RequestForm } from '../form/RequestForm.tsx';
import { seePhoto } from '../form/texts.ts';
import { againDraftOf, filledValues } from './filled-values.ts';
import { KeptChanges } from './KeptChanges.tsx';
import { useAgainFormTexts } from './texts.ts';

interface Props extends OwnDetails {
  rebooking: Rebooking;
  services: Service[];
  /** Without one, the request is open to offers. */
  worker?: Worker;
}

/** The request form, filled in from a completed job. */
export function RequestAgain({ rebooking, services, worker, profile, book }: Props) {
  const t = useAgainFormTexts();
  const { work, price } = rebooking;
  const draft = againDraftOf(rebooking, 'request');
  const toSend = useTaskToSend<RequestTask>(draft);
  const trade = services.find(({ id }) => id === work.serviceId);
  const hasWords = !['', seePhoto.ar, seePhoto.en].includes(work.description);

  const initial = {
    ...newValues(profile, trade?.nameEn),
    ...filledValues(rebooking),
    description: hasWords ? work.description : t('sameWork', { trade: trade?.name ?? '' }),
    isInspection: price === null,
    price: String(price ?? trade?.inspectionFee ?? ''),
  };
  return (
    <KeptChanges draft={draft} filled={initial}>
      {!hasWords && <Notice tone="info">{t('hadNoWords')}</Notice>}
      <RequestForm {...{ initial, draft, services, worker, book, toSend }} />
    </KeptChanges>
  );
}
