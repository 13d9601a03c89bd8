import { Check } from 'lucide-react';
import { byRate, type RateName, type Rates, startingRates } from '../../../contract/rules/calculators/rates.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useApi } from '../../platform/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useCalculatorAdminTexts } from './texts.ts';

const sections = [
  ['paint', ['paintCoverage', 'paintWastePercent', 'sealerCoverage', 'puttyKg']],
  ['openings', ['doorArea', 'windowArea']],
  [
    'tiles',
    [
      'straightWastePercent',
      'diagonalWastePercent',
      'floorAdhesiveKg',
      'wallAdhesiveKg',
      'largeAdhesiveKg',
      'groutKg',
      'jointMm',
      'tileThicknessMm',
    ],
  ],
  ['ac', ['roomBtu', 'hotRoomBtu', 'horsepowerBtu']],
] as const satisfies [string, RateName[]][];

export function RatesForm() {
  return <Loaded query={useApi('GET /api/admin/calculator-rates', {})}>{(rates) => <Fields rates={rates} />}</Loaded>;
}

function Fields({ rates }: { rates: Rates }) {
  const t = useCalculatorAdminTexts();
  const common = useControlTexts();
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: 'calculator-rates',
    stored: rates,
    valuesOf: (stored) => byRate((name) => String(stored[name])),
    save: (body) => api('PUT /api/admin/calculator-rates', { body }),
    done: common('saved'),
  });

  return (
    <Form {...props}>
      <EditNotice unsaved={unsaved} labels={t} />
      <Notice tone="info">{t('ratesNote')}</Notice>
      {sections.map(([title, names]) => (
        <Section key={title} title={t(title)} className="card p-4">
          <div className="grid gap-3 md:grid-cols-2">
            {names.map((name) => (
              <NumberField
                key={name}
                label={t(name)}
                hint={t('startsAt', { value: startingRates[name] })}
                {...field(name)}
              />
            ))}
          </div>
        </Section>
      ))}
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
        {common('save')}
      </Button>
    </Form>
  );
}
