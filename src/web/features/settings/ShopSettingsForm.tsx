import { Check, MapPin } from 'lucide-react';
import type { ShopSettings } from '../../../contract/api/settings/settings.ts';
import { cities } from '../../../contract/rules/governorates.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useChanges } from '../../platform/changes.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { useApi } from '../../platform/queries.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { NumberField, TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useShopSettingsTexts } from './shop-texts.ts';

export function ShopSettingsForm() {
  return (
    <Loaded query={useApi('GET /api/admin/shop-settings', {}, { gcTime: 0 })}>
      {(settings) => <Fields settings={settings} />}
    </Loaded>
  );
}

function Fields({ settings }: { settings: ShopSettings }) {
  const t = useShopSettingsTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const rules = useRules();
  const takesCards = settings.paymentMethods.includes('creditCard');

  const initial = {
    shippingFee: settings.isShippingSet ? String(settings.shippingFee) : '',
    shippingFees: cities.map((state) => ({
      state,
      fee: String(settings.shippingFees.find((set) => set.state === state)?.fee ?? ''),
    })),
    transferDetails: settings.transferDetails ?? '',
    sellerDetails: settings.sellerDetails ?? '',
    vatPercent: String(settings.vatPercent),
    lowStock: String(settings.lowStock),
  };
  const sendChanges = useChanges(initial);
  const { field, props, failure, isPending } = useApiForm({
    initial,
    draft: 'shop-settings',
    send: (values) => sendChanges(values, (body) => api('PUT /api/admin/shop-settings', { body })),
    done: common('saved'),
  });

  return (
    <Form {...props}>
      <Section title={t('shipping')} className="card p-4">
        <NumberField
          label={t('shippingFee')}
          hint={settings.isShippingSet ? undefined : t('freeUntilSet')}
          {...field('shippingFee', rules.filledUnless(!settings.isShippingSet))}
        />
        <Disclosure
          icon={MapPin}
          title={t('exceptions')}
          summary={format.list(settings.shippingFees.map(({ state, fee }) => `${format.city(state)} ${fee}`))}
        >
          <p className="text-sm text-muted">{t('exceptionsHint')}</p>
          <div className="grid grid-cols-2 gap-3 md:grid-cols-3">
            {cities.map((city, index) => (
              <NumberField key={city} label={format.city(city)} {...field(`shippingFees.${index}.fee`)} />
            ))}
          </div>
        </Disclosure>
      </Section>
      <Section title={t('payments')} className="card p-4">
        <TextArea label={t('transferDetails')} isOptional hint={t('transferHint')} {...field('transferDetails')} />
        <Notice tone={takesCards ? 'success' : 'plain'}>{t(takesCards ? 'cardsOn' : 'cardsOff')}</Notice>
      </Section>
      <Section title={t('invoiceAndStock')} className="card p-4">
        <TextArea label={t('sellerDetails')} isOptional hint={t('sellerHint')} {...field('sellerDetails')} />
        <div className="grid grid-cols-2 gap-3">
          <NumberField label={t('vatPercent')} {...field('vatPercent', rules.required)} />
          <NumberField label={t('lowStock')} {...field('lowStock', rules.required)} />
        </div>
      </Section>
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
        {common('save')}
      </Button>
    </Form>
  );
}
