import { Megaphone } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useRules } from '../../../platform/forms.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { type CallerFormProps, doorOf, useCallerForm } from '../../../shared/console/callers/caller-form.ts';
import { SendBar } from '../../../shared/console/callers/SendBar.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Section } from '../../../ui/Page.tsx';
import { defaultSlot, SlotFields } from '../../jobs/visits/SlotFields.tsx';
import { ProblemFields } from './ProblemFields.tsx';
import { usePhoneTexts } from './texts.ts';
import { chosenTrade } from './TradeChips.tsx';

export function PhoneRequestForm({ caller, onDone }: CallerFormProps<ServiceRequest>) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const format = useFormat();
  const rules = useRules();
  const trades = useServices().data ?? [];
  const apiForm = useCallerForm({
    caller,
    onDone,
    name: 'request',
    initial: { serviceId: '', description: '', price: '', isInspection: false, ...defaultSlot() },
    send(_values, options): Promise<ServiceRequest> {
      const work = { serviceName: trade?.nameEn ?? '', description, isInspection, serviceDate, preferredTime };
      const body = {
        ...work,
        ...doorOf(address.value),
        price: isInspection ? fee : price,
        userName: caller.name,
        phone: caller.phone,
        minRating: 1,
        maxRating: 5,
      };
      return api('POST /api/admin/callers/{userId}/requests', { params: { userId: caller.id }, body }, options);
    },
  });
  const { form, field, set, errorOf, address } = apiForm;
  const [serviceId, description, price, isInspection, serviceDate, preferredTime] = useWatch({
    control: form.control,
    name: ['serviceId', 'description', 'price', 'isInspection', 'serviceDate', 'preferredTime'],
  });
  const trade = chosenTrade(trades, serviceId);
  const fee = trade?.inspectionFee ?? 0;
  const priceField = field('price', isInspection ? { validate: () => true } : rules.price());

  return (
    <Form {...apiForm.props} className="gap-5!">
      <ProblemFields {...{ trades, trade, description, set }} field={field('description', rules.required)} />
      <div className="flex flex-col gap-1">
        {!isInspection && (
          <PriceField label={t('budget')} typed={price} onStep={(typed) => set('price', typed)} {...priceField} />
        )}
        <Checkbox {...form.register('isInspection')}>{t('inspection', { fee: format.pounds(fee) })}</Checkbox>
      </div>
      <Section title={t('when')}>
        <SlotFields slot={{ serviceDate, preferredTime }} errorOf={errorOf} set={set} />
      </Section>
      <Section title={shared('address')}>
        <AddressFields {...address} isAreaPublic />
      </Section>
      <SendBar form={apiForm} icon={Megaphone}>
        {t('post')}
      </SendBar>
    </Form>
  );
}
