import { Check, MapPin, Weight } from 'lucide-react';
import { useState } from 'react';
import type { ShopSettings } from '../../../contract/api/settings/settings.ts';
import { feesByCity } from '../../../contract/rules/editable.ts';
import { cities, type City } from '../../../contract/rules/governorates.ts';
import { isFee, parsePounds } from '../../../contract/rules/money.ts';
import { gatewayWays } from '../../../contract/rules/shop/ways-to-pay.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useFormat } from '../../i18n/format.ts';
import { localPhone } from '../../i18n/local-phone.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useRules } from '../../platform/forms.ts';
import { useApi } from '../../platform/queries.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { NumberField, PhoneField, TextArea, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useShopSettingsTexts } from './shop-texts.ts';

export function ShopSettingsForm() {
  return (
    <Loaded query={useApi('GET /api/admin/shop-settings', {})}>{(settings) => <Fields settings={settings} />}</Loaded>
  );
}

const DRAFT = 'shop-settings';

const editable = (settings: ShopSettings) => ({ ...settings, ...feesByCity(settings.shippingFees) });
const byCity = <Value,>(valueOf: (city: City) => Value) =>
  Object.fromEntries(cities.map((city) => [city, valueOf(city)])) as Record<City, Value>;

function valuesOf(settings: ReturnType<typeof editable>) {
  return {
    shippingFee: settings.isShippingSet ? String(settings.shippingFee) : '',
    ...byCity((city) => String(settings[city] ?? '')),
    instaPayAddress: settings.instaPayAddress ?? '',
    walletNumber: localPhone(settings.walletNumber ?? ''),
    transferDetails: settings.transferDetails ?? '',
    sellerDetails: settings.sellerDetails ?? '',
    vatPercent: String(settings.vatPercent),
    lowStock: String(settings.lowStock),
  };
}

/** A draft in a user's storage may hold the governorates' fees as one list. */
function spreadDraftedFees(): void {
  const { shippingFees, ...rest } = readDraft<{ shippingFees: { state: City; fee: string }[] }>(DRAFT);
  if (shippingFees)
    saveDraft(DRAFT, { ...rest, ...Object.fromEntries(shippingFees.map(({ state, fee }) => [state, fee])) });
}

function Fields({ settings }: { settings: ShopSettings }) {
  const t = useShopSettingsTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();

  useState(spreadDraftedFees);
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: DRAFT,
    stored: editable(settings),
    valuesOf,
    async save(change) {
      const { shippingFee, instaPayAddress, walletNumber, transferDetails, sellerDetails, vatPercent, lowStock, seen } =
        change;
      const shippingFees = cities.filter((state) => state in change).map((state) => ({ state, fee: change[state] }));
      const body = {
        shippingFee,
        shippingFees,
        instaPayAddress,
        walletNumber,
        transferDetails,
        sellerDetails,
        vatPercent,
        lowStock,
        seen,
      };
      return editable(await api('PUT /api/admin/shop-settings', { body }));
    },
    done: common('saved'),
  });
  // Checked here, since the server would name a bad fee by its place in the list that was sent.
  const feeOrNone = {
    validate: (typed: string) => typed.trim() === '' || isFee(parsePounds(typed)) || common('price'),
  };

  return (
    <Form {...props}>
      <EditNotice
        unsaved={unsaved}
        labels={{
          shippingFee: t('shippingFee'),
          ...byCity(format.city),
          instaPayAddress: t('instaPayAddress'),
          walletNumber: t('walletNumber'),
          transferDetails: t('transferDetails'),
          sellerDetails: t('sellerDetails'),
          vatPercent: t('vatPercent'),
          lowStock: t('lowStock'),
        }}
      />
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
            {cities.map((city) => (
              <NumberField key={city} label={format.city(city)} {...field(city, feeOrNone)} />
            ))}
          </div>
        </Disclosure>
        <LinkRow to={paths.admin.delivery()} lead={<Weight size={22} />} title={t('moreOfDelivery')} />
      </Section>
      <Section title={t('payments')} className="card p-4">
        <p className="text-sm text-muted">{t('accountsHint')}</p>
        <div className="grid gap-3 md:grid-cols-2">
          <TextField
            label={t('instaPayAddress')}
            isOptional
            dir="ltr"
            autoCapitalize="none"
            placeholder="name@instapay"
            {...field('instaPayAddress')}
          />
          <PhoneField label={t('walletNumber')} isOptional autoComplete="off" {...field('walletNumber')} />
        </div>
        <TextArea label={t('transferDetails')} isOptional hint={t('transferHint')} {...field('transferDetails')} />
        {gatewayWays.map((way) => {
          const isOn = settings.waysToPay.includes(way);
          return (
            <Notice key={way} tone={isOn ? 'success' : 'plain'}>
              {t(isOn ? `${way}On` : `${way}Off`)}
            </Notice>
          );
        })}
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
