import { Banknote } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApi } from '../../../platform/queries.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';

const useTexts = defineTexts({
  title: { ar: '{{amount}} لسه ما رجعوش', en: '{{amount}} is yet to be returned' },
  detail: { ar: 'من حجز ما كملش، في الطلب رقم {{id}}', en: 'From a booking that ended early, on request {{id}}' },
});

/** A job that fell through leaves the lists, but its money is still to be settled. */
export function MoneyLeft() {
  const t = useTexts();
  const format = useFormat();
  return useApi('GET /api/job-payments/unreturned', {}).data?.map(({ jobId, requestId, amount }) => (
    <LinkRow
      key={jobId}
      to={paths.request(requestId)}
      lead={<Banknote size={24} />}
      title={t('title', { amount: format.pounds(amount) })}
      detail={t('detail', { id: requestId })}
    />
  ));
}
