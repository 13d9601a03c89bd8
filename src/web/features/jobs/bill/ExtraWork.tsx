import { CalendarPlus } from 'lucide-react';
import type { Extra } from '../../../../contract/api/jobs/bill.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { LineTable } from '../../../shared/quotes/LineTable.tsx';
import { Fact } from '../../../ui/Text.tsx';
import { useBillTexts } from './texts.ts';

const useTexts = defineTexts({
  adds: { ar: 'مدة الشغل بتزيد: {{days}}', en: 'The work takes {{days}} longer' },
});

/** An extra's lines, and the working days that it adds. */
export function ExtraWork({ extra: { items, days } }: { extra: Extra }) {
  const t = useTexts();
  const billTexts = useBillTexts();
  return (
    <>
      <LineTable lines={items} />
      {days > 0 && <Fact icon={CalendarPlus}>{t('adds', { days: billTexts('days', { count: days }) })}</Fact>}
    </>
  );
}
