import { Siren } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { api } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useRules } from '../../../platform/forms.ts';
import { useApi } from '../../../platform/queries.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { type CallerFormProps, doorOf, useCallerForm } from '../../../shared/console/callers/caller-form.ts';
import { SendBar } from '../../../shared/console/callers/SendBar.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { dangerIn } from '../../../shared/urgent/emergencies.ts';
import { EmergencyNumbers } from '../../../shared/urgent/EmergencyNumbers.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { ProblemFields } from './ProblemFields.tsx';
import { usePhoneTexts } from './texts.ts';
import { chosenTrade } from './TradeChips.tsx';

/** An urgent call, paid for in cash. */
export function PhoneCallForm({ caller, onDone }: CallerFormProps<ServiceRequest>) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const rules = useRules();
  const trades = useServices().data ?? [];
  const apiForm = useCallerForm({
    caller,
    onDone,
    name: 'urgent',
    initial: { serviceId: '', description: '' },
    needsDistrict: true,
    send(_values, options): Promise<ServiceRequest> {
      const body = { ...doorOf(address.value), ...place, description, paymentMethod: 'cash', expectedFee: fee };
      return api('POST /api/admin/callers/{userId}/urgent-calls', { params: { userId: caller.id }, body }, options);
    },
  });
  const { form, field, set, address } = apiForm;
  const [serviceId, description] = useWatch({ control: form.control, name: ['serviceId', 'description'] });
  const trade = chosenTrade(trades, serviceId);
  const place = { serviceId: trade?.id ?? '', districtId: address.value.districtId };
  const { data: readiness } = useApi(
    'GET /api/urgent-calls/readiness',
    { query: place },
    { enabled: Boolean(trade && place.districtId), refetchInterval: pollInterval },
  );
  const fee = readiness?.fee ?? trade?.urgentFee;
  // A try whose answer was lost may itself have taken the last worker, and a second try then gives that call.
  const canSend = readiness?.workerCount !== 0 || Boolean(apiForm.failure);

  return (
    <Form {...apiForm.props} className="gap-5!">
      <ProblemFields {...{ trades, trade, description, set }} field={field('description', rules.required)} />
      {dangerIn(description) && <EmergencyNumbers description={description} />}
      <Section title={shared('address')}>
        <AddressFields {...address} />
      </Section>
      {readiness?.workerCount === 0 && <Notice tone="waiting">{t('nobodyReady')}</Notice>}
      {Boolean(readiness?.workerCount) && (
        <Notice tone="success">{t('ready', { count: readiness?.workerCount ?? 0 })}</Notice>
      )}
      {canSend && (
        <SendBar form={apiForm} icon={Siren} amount={fee}>
          {t('callWorkers')}
        </SendBar>
      )}
    </Form>
  );
}
