import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { parsePounds } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useTaskToSend } from '../../../shared/accounts/task-to-send.ts';
import type { RequestTask } from '../../../shared/accounts/waiting-task.ts';
import type { OwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { newValues, projectStart, type RequestValues, scopeValuesOf } from '../form/request-values.ts';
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
  const format = useFormat();
  const { work, price, project } = rebooking;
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
    ...(project && { ...projectStart(), ...scopeValuesOf(project) }),
  };

  /** The worker's yes books it, and these are filled in and may be out of view. */
  function summaryOf({ price: typed, serviceDate, preferredTime, address }: RequestValues): string {
    const pounds = parsePounds(typed);
    const when = serviceDate && preferredTime && `${format.day(serviceDate)} ${format.timeOfDay(preferredTime)}`;
    return format.list(
      [pounds ? format.pounds(pounds) : '', when, address && `\u2068${address}\u2069`].filter(Boolean),
    );
  }

  return (
    <KeptChanges draft={draft} filled={initial}>
      {!hasWords && <Notice tone="info">{t('hadNoWords')}</Notice>}
      <RequestForm
        {...{ initial, draft, services, worker, book, toSend }}
        summaryOf={worker && !project ? summaryOf : undefined}
      />
    </KeptChanges>
  );
}
