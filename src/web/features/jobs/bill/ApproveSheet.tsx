import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Bill, Extra } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { noStairs, useStairs } from '../../../shared/delivery/stairs.ts';
import { StairsQuestion } from '../../../shared/delivery/StairsQuestion.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Row } from '../../../ui/Text.tsx';
import { useMaterialsSlot } from '../materials/materials-slot.ts';
import { MaterialsArrival, MaterialsSlot } from '../materials/MaterialsSlot.tsx';
import { MaterialTicks } from '../materials/MaterialTicks.tsx';
import { OrderMethod, useGoToPay } from '../materials/OrderMethod.tsx';
import { choiceOf, type Ticks, type TicksOf } from '../materials/ticks.ts';
import { shown } from '../shown.ts';
import { ExtraWork } from './ExtraWork.tsx';
import { useBillTexts } from './texts.ts';

interface Props {
  request: ServiceRequest;
  bill: Bill;
  extra: Extra;
  ticksOf: TicksOf;
  onClose: () => void;
}

export function ApproveSheet({ request, bill, extra: tapped, ticksOf, onClose }: Props) {
  const t = useBillTexts();
  const format = useFormat();
  const goToPay = useGoToPay();
  // The prices and stock that the customer is looking at. Newer ones replace them only with a refusal that says so.
  const [extra, setExtra] = useState(tapped);
  const { id, amount } = extra;

  async function readShopAgain(): Promise<void> {
    const fresh = await api('GET /api/requests/{id}', { params: { id: request.id } }).catch(() => undefined);
    setExtra(fresh?.bill?.extras.find((one) => one.id === id) ?? extra);
  }

  const apiForm = useApiForm({
    initial: { orderPaymentMethod: 'cash', ...noStairs },
    send: ({ orderPaymentMethod }) =>
      sendOnce(`approve:${id}`, (idempotencyKey) =>
        api(
          'POST /api/extras/{id}/approve',
          { params: { id }, body: { ...choiceOf(ticks, orderPaymentMethod), deliverySlot: slot.take() } },
          { idempotencyKey },
        ),
      ),
    done: t('answered'),
    onDone(approved) {
      shown(approved);
      if (isOrdering) goToPay(approved);
    },
    onFailure(error) {
      if (refusalOf(error)?.statusCode === 409) void readShopAgain();
      return false;
    },
  });
  const { field, props, failure, isPending } = apiForm;
  const stairs = useStairs(apiForm, addressValuesOf({ street: request.address }), extra.delivery);
  const ticks: Ticks = ticksOf(extra, stairs.value);
  const isOrdering = ticks.chosen.length > 0;
  const isFree = amount === 0 && !isOrdering;
  // Materials that travel with an earlier order come when that does. If its slot has passed, both get a new one.
  const earlier = bill.orders.find((order) => order.id === extra.delivery?.travelsWith);
  const slot = useMaterialsSlot(isOrdering && !earlier, request.city, request.startsAt);

  return (
    <Dialog title={t('approveAsk')} onClose={onClose}>
      <Form {...props}>
        {amount > 0 && (
          <dl>
            <Row label={t('extraToWorker')}>{format.pounds(amount)}</Row>
          </dl>
        )}
        <ExtraWork extra={extra} />
        {request.staging && amount > 0 && (
          <p className="text-sm text-muted">{t('dueAtOnce', { labour: format.pounds(addUp(bill.agreed, amount)) })}</p>
        )}
        <MaterialTicks ticks={ticks} />
        <MaterialsSlot {...slot} />
        {isOrdering && earlier?.deliverySlot && !endsBefore(earlier.deliverySlot, now()) && (
          <MaterialsArrival slot={earlier.deliverySlot} neededBy={request.startsAt} />
        )}
        <StairsQuestion stairs={stairs} load={ticks.fee} />
        {isOrdering && <OrderMethod {...field('orderPaymentMethod')} />}
        <p className="font-bold">{t('wouldBe', { total: format.pounds(addUp(bill.total, amount, ticks.total)) })}</p>
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending} disabled={isFree && extra.days === 0}>
          {isFree && extra.days > 0
            ? t('approve')
            : t('approveFor', { amount: format.pounds(addUp(amount, ticks.total)) })}
        </Button>
      </Form>
    </Dialog>
  );
}
