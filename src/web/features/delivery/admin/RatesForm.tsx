import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeliverySettings } from '../../../../contract/api/delivery/fees.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useFeeTexts } from './fee-texts.ts';

function valuesOf(settings: DeliverySettings) {
  return {
    shippingFee: settings.isShippingSet ? String(settings.shippingFee) : '',
    freeFrom: String(settings.freeFrom ?? ''),
    includedKg: String(settings.includedKg),
    stepKg: String(settings.stepKg),
    stepFee: String(settings.stepFee ?? ''),
    heavyKg: String(settings.heavyKg),
    floorFee: String(settings.floorFee ?? ''),
  };
}

export function RatesForm({ settings }: { settings: DeliverySettings }) {
  const t = useFeeTexts();
  const common = useControlTexts();
  const rules = useRules();
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: 'delivery-rates',
    stored: settings,
    valuesOf,
    dependsOn: { stepFee: ['stepKg'], stepKg: ['stepFee'], floorFee: ['heavyKg'], heavyKg: ['floorFee'] },
    save: (body) => api('PUT /api/admin/delivery', { body }),
    done: common('saved'),
  });

  return (
    <Form {...props}>
      <EditNotice unsaved={unsaved} labels={t} />
      <Rates title={t('trip')} hint={t('freeHint')}>
        <NumberField
          label={t('shippingFee')}
          hint={settings.isShippingSet ? undefined : t('freeUntilSet')}
          {...field('shippingFee', rules.filledUnless(!settings.isShippingSet))}
        />
        <NumberField label={t('freeFrom')} {...field('freeFrom')} />
      </Rates>
      <Rates title={t('weight')} hint={t('weightHint')}>
        <NumberField label={t('includedKg')} {...field('includedKg', rules.required)} />
        <NumberField label={t('stepKg')} {...field('stepKg', rules.required)} />
        <NumberField label={t('stepFee')} {...field('stepFee')} />
      </Rates>
      <Rates title={t('stairs')} hint={t('stairsHint')}>
        <NumberField label={t('heavyKg')} {...field('heavyKg', rules.required)} />
        <NumberField label={t('floorFee')} {...field('floorFee')} />
      </Rates>
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
        {common('save')}
      </Button>
    </Form>
  );
}

function Rates({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <Section title={title} className="card p-4">
      <div className="grid grid-cols-2 gap-3 md:grid-cols-3">{children}</div>
      <p className="text-sm text-muted">{hint}</p>
    </Section>
  );
}
