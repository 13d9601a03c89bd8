import type { ComponentProps } from 'react';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Section } from '../../../ui/Page.tsx';
import { ProblemChoices } from '../form/ProblemChoices.tsx';
import { usePhoneTexts } from './texts.ts';
import { TradeChips } from './TradeChips.tsx';

interface Props {
  trades: Service[];
  trade: Service | undefined;
  description: string;
  /** The description's props, from the form. */
  field: ComponentProps<'textarea'> & { error?: string };
  set: (name: 'serviceId' | 'description', value: string) => void;
}

/** The trade and the problem, for a request and for an urgent call. */
export function ProblemFields({ trades, trade, description, field, set }: Props) {
  const t = usePhoneTexts();
  return (
    <Section title={t('work')}>
      <TradeChips trades={trades} value={trade} onChange={(id) => set('serviceId', id)} />
      {trade && (
        <ProblemChoices service={trade} description={description} onChange={(text) => set('description', text)} />
      )}
      <TextArea label={t('problem')} rows={2} {...field} />
    </Section>
  );
}
