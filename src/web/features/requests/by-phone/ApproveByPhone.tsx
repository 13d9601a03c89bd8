import { useState } from 'react';
import type { Extra } from '../../../../contract/api/jobs/bill.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { noStairs, useStairs } from '../../../shared/delivery/stairs.ts';
import { Row, UserText } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { useMaterialsSlot } from '../../jobs/materials/materials-slot.ts';
import { choiceOf, useTicks } from '../../jobs/materials/ticks.ts';
import { PhoneMaterials } from './PhoneMaterials.tsx';
import { usePhoneTexts } from './texts.ts';
import { type AnswerProps, useYesForm } from './yes-form.ts';
import { useCallBack, YesSheet } from './YesSheet.tsx';

export function ApproveByPhone({
  caller,
  request,
  onClose,
  ...given
}: AnswerProps & { extra: Extra; onClose: () => void }) {
  const t = usePhoneTexts();
  const billTexts = useBillTexts();
  const format = useFormat();
  // The prices that the clerk has read out. If the shop changes them, the server refuses.
  const [extra] = useState(given.extra);

  const apiForm = useYesForm({
    name: `approve:${extra.id}`,
    initial: noStairs,
    onClose,
    send(_values, options): Promise<unknown> {
      const body = { ...choiceOf(ticks, 'cash'), deliverySlot: slot.take(), calledBackOn: callBack.calledBackOn };
      const params = { userId: caller.id, id: extra.id };
      return api('POST /api/admin/callers/{userId}/extras/{id}/approve', { params, body }, options);
    },
  });
  const stairs = useStairs(apiForm, addressValuesOf({ street: request.address }), extra.delivery);
  const ticks = useTicks(`caller:extra-ticks:${request.id}`)(extra, stairs.value);
  // Materials that travel with an earlier order come when that does.
  const needsSlot = ticks.chosen.length > 0 && !extra.delivery?.travelsWith;
  const slot = useMaterialsSlot(needsSlot, request.city, request.startsAt);
  const before = request.bill?.total ?? 0;
  const callBack = useCallBack(caller.phone, addUp(before, extra.amount, ticks.total));

  return (
    <YesSheet title={t('extra')} form={apiForm} isRise callBack={callBack} onClose={onClose}>
      <UserText className="text-muted">{extra.reason}</UserText>
      <dl>
        <Row label={t('agreedSoFar')}>{format.pounds(before)}</Row>
        {extra.amount > 0 && <Row label={billTexts('extraToWorker')}>{format.pounds(extra.amount)}</Row>}
      </dl>
      <PhoneMaterials {...{ ticks, slot, stairs }} />
    </YesSheet>
  );
}
