import { RotateCcw } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { isAllFaulty } from '../../../contract/rules/lifecycles/order.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { returnAmount } from '../../../contract/rules/shop/prices/return-amount.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { sendOnce } from '../../platform/once.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Quantity } from '../../shared/shop/quantity/Quantity.tsx';
import { QuantityChooser } from '../../shared/shop/quantity/QuantityChooser.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { FieldError, TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import type { Line } from './OrderFacts.tsx';
import { RefundLines } from './RefundLines.tsx';

export function ReturnSheet({ order, line, onClose }: { order: Order; line: Line; onClose: () => void }) {
  const t = useOrderTexts();
  const rules = useRules();
  const { productId, name, quantityStep, returnableQuantity, returnReasons } = line;
  const draft = `return:${order.id}:${productId}`;

  const { form, field, set, errorOf, props, failure, isPending } = useApiForm({
    initial: { quantity: quantityStep, reason: returnReasons.length === 1 ? 'faulty' : '', note: '' },
    draft,
    send: (values) =>
      sendOnce(draft, (idempotencyKey) =>
        api(
          'POST /api/orders/{id}/returns',
          { params: { id: order.id }, body: { ...values, productId } },
          { idempotencyKey },
        ),
      ),
    done: t('returnSent'),
    onDone: onClose,
  });
  const [quantity, chosenReason] = useWatch({ control: form.control, name: ['quantity', 'reason'] });
  const returns = [...order.returns.filter(({ status }) => status !== 'refused'), { quantity, reason: chosenReason }];
  const reasonField = field('reason', rules.required);

  return (
    <Dialog title={t('giveBackNamed', { name })} onClose={onClose}>
      <Form {...props}>
        <LineNote note={line.note} />
        <ChoiceGroup label={t('why')} error={reasonField.error} className="auto-cols-fr grid-flow-col">
          {returnReasons.map((reason) => (
            <Choice key={reason} value={reason} {...reasonField}>
              {t(reason)}
            </Choice>
          ))}
        </ChoiceGroup>
        <div className="flex items-center justify-between text-sm font-bold">
          <p>
            {t('quantity')}
            <span className="block text-xs font-medium text-muted">
              {t('upTo')} <Quantity value={returnableQuantity} of={line} />
            </span>
          </p>
          <QuantityChooser
            of={line}
            most={returnableQuantity}
            label={t('quantity')}
            value={quantity}
            least={quantityStep}
            className="w-40 text-base"
            onChange={(next) => set('quantity', Math.min(Math.max(next, quantityStep), returnableQuantity))}
          />
        </div>
        <FieldError>{errorOf('quantity')}</FieldError>
        <RefundLines
          goods={toPounds(
            returnAmount({ quantity: returnableQuantity, amount: toPiastres(line.returnableAmount) }, quantity),
          )}
          shipping={isAllFaulty(order.products, returns) ? order.shippingFee : 0}
        />
        {line.couponDiscount > 0 && <p className="-mt-2 text-xs text-muted">{t('paidAfterCoupon')}</p>}
        <TextArea label={t('details')} isOptional rows={2} {...field('note')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={RotateCcw} isBusy={isPending}>
          {t('askReturn')}
        </Button>
      </Form>
    </Dialog>
  );
}
