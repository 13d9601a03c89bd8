import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Extra } from '../../../../contract/api/jobs/bill.ts';
import { addUp } from '../../../../contract/rules/money.ts';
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
import { MaterialTicks } from '../materials/MaterialTicks.tsx';
import { OrderMethod, useGoToPay } from '../materials/OrderMethod.tsx';
import { choiceOf, type Ticks, type TicksOf } from '../materials/ticks.ts';
import { shown } from '../moves.ts';
import { useBillTexts } from './texts.ts';

interface Props {
  requestId: number;
  /** The job's, as one line. */
  address: string | null;
  billTotal: number;
  extra: Extra;
  ticksOf: TicksOf;
  onClose: () => void;
}

export function ApproveSheet({ requestId, address, billTotal, extra: tapped, ticksOf, onClose }: Props) {
  const t = useBillTexts();
  const format = useFormat();
  const goToPay = useGoToPay();
  // The prices and stock that the customer is looking at. Newer ones replace them only with a refusal that says so.
  const [extra, setExtra] = useState(tapped);
  const { id, amount } = extra;

  async function readShopAgain(): Promise<void> {
    const request = await api('GET /api/requests/{id}', { params: { id: requestId } }).catch(() => undefined);
    setExtra(request?.bill?.extras.find((one) => one.id === id) ?? extra);
  }

  const apiForm = useApiForm({
    initial: { orderPaymentMethod: 'cash', ...noStairs },
    send: ({ orderPaymentMethod }) =>
      sendOnce(`approve:${id}`, (idempotencyKey) =>
        api(
          'POST /api/extras/{id}/approve',
          { params: { id }, body: choiceOf(ticks, orderPaymentMethod) },
          { idempotencyKey },
        ),
      ),
    done: t('answered'),
    onDone(request) {
      shown(request);
      if (isOrdering) goToPay(request);
    },
    onFailure(error) {
      if (refusalOf(error)?.statusCode === 409) void readShopAgain();
      return false;
    },
  });
  const { field, props, failure, isPending } = apiForm;
  const stairs = useStairs(apiForm, addressValuesOf({ street: address }), extra.delivery);
  const ticks: Ticks = ticksOf(extra, stairs.value);
  const isOrdering = ticks.chosen.length > 0;

  return (
    <Dialog title={t('approveAsk')} onClose={onClose}>
      <Form {...props}>
        {amount > 0 && (
          <dl>
            <Row label={t('extraToWorker')}>{format.pounds(amount)}</Row>
          </dl>
        )}
        <MaterialTicks ticks={ticks} />
        <StairsQuestion stairs={stairs} load={ticks.fee} />
        {isOrdering && <OrderMethod {...field('orderPaymentMethod')} />}
        <p className="font-bold">{t('wouldBe', { total: format.pounds(addUp(billTotal, amount, ticks.total)) })}</p>
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending} disabled={amount === 0 && !isOrdering}>
          {t('approveFor', { amount: format.pounds(addUp(amount, ticks.total)) })}
        </Button>
      </Form>
    </Dialog>
  );
}
