import { ArrowRight } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useFormat } from '../../i18n/format.ts';
import { useRules } from '../../platform/forms.ts';
import { useApi } from '../../platform/queries.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { SendingTask } from '../../shared/accounts/SendingTask.tsx';
import { knownAddresses } from '../../shared/addresses/address-values.ts';
import { AddressFields } from '../../shared/addresses/AddressFields.tsx';
import { type OwnDetails, WithOwnDetails } from '../../shared/addresses/WithOwnDetails.tsx';
import { CouponField } from '../../shared/coupons/CouponField.tsx';
import { Counter } from '../../shared/delivery/Counter.tsx';
import { StairsQuestion } from '../../shared/delivery/StairsQuestion.tsx';
import { WayChoices } from '../../shared/payments/WayChoices.tsx';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { ActionBar, Section, TwoColumns } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { toast } from '../../ui/toasts.ts';
import { type CheckoutFormProps, useCheckoutForm } from './checkout-form.ts';
import { DeliveryTime } from './DeliveryTime.tsx';
import { HandoverChoice } from './HandoverChoice.tsx';
import { NotOrderedYet } from './NotOrderedYet.tsx';
import { OrderNoteField } from './OrderNoteField.tsx';
import { RecipientFields } from './RecipientFields.tsx';
import { useCheckoutTexts } from './texts.ts';

const LastLook = laterSheet(async () => (await import('./LastLook.tsx')).LastLook);

interface Props extends Omit<CheckoutFormProps, keyof OwnDetails | 'pickUp'> {
  /** Whether the quote is for the cart as it is now, and for `quotedTerms`. */
  isCurrent: boolean;
  lines: ReactNode;
  summary: ReactNode;
}

export function Checkout(props: Props) {
  const shop = useApi('GET /api/shop', {});
  return (
    <WithOwnDetails>
      {(own) => (
        <Loaded query={shop}>
          {({ waysToPay, pickUp }) => <CheckoutForm {...props} {...own} ways={waysToPay} pickUp={pickUp} />}
        </Loaded>
      )}
    </WithOwnDetails>
  );
}

function CheckoutForm(given: Props & CheckoutFormProps & { ways: WayToPay[] }) {
  const { quote, isCurrent, lines, summary, toSend, profile, book, ways, pickUp } = given;
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  const checkout = useCheckoutForm(given);
  const { form, field, props, failure, setFailure, isPending, submit } = checkout;
  const { values, address, stairs, slot, counter, coupon, isQuoted, needsMending } = checkout;
  const isPickUp = counter !== null;
  const t = useCheckoutTexts();
  const way = ways.find((offered) => offered === values.paymentMethod);
  const isPriced = isCurrent && isQuoted;

  const [isLooking, setLooking] = useState(false);
  useEffect(() => {
    if (isLooking) slot.pin();
  });
  // A code that was typed just before the order button is refused only after the last look has opened.
  if (isLooking && coupon.error) setLooking(false);

  function confirm(): void {
    const back = () => setLooking(false);
    // The form is checked again, since a quote that came late may have found the load heavy.
    void form.handleSubmit(
      (sound) => (profile ? submit(sound, { onError: back }) : checkout.goToLastStep(sound)),
      back,
    )();
  }

  return (
    <>
      {toSend.task && <SendingTask>{t('placing')}</SendingTask>}
      {toSend.stopped && <NotOrderedYet task={toSend.stopped} quote={quote} />}
      <Form
        {...props}
        className="flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          setFailure(undefined);
          if (!needsMending) return void form.handleSubmit(() => setLooking(true))();
          toast(t('mendCart'), 'danger');
          event.currentTarget.querySelector('[data-fault]')?.scrollIntoView({ block: 'center' });
        }}
      >
        <TwoColumns
          first={
            <div className="flex flex-col gap-4">
              {lines}
              <Section title={t(isPickUp ? 'pickUp' : 'delivery')} className="card p-4">
                {pickUp && <HandoverChoice {...field('handover')} />}
                <RecipientFields checkout={checkout} profile={profile} />
                {counter ? (
                  <Counter {...counter} />
                ) : (
                  <AddressFields
                    {...address}
                    known={knownAddresses(book)}
                    streetLabel={t('shippingAddress')}
                    areaLabel={t('city')}
                  />
                )}
                <StairsQuestion stairs={stairs} load={quote} />
                <OrderNoteField typed={values.note} {...field('note')} />
              </Section>
            </div>
          }
        >
          <DeliveryTime {...slot} />
          {(quote.total > 0 || !way) && (
            <WayChoices
              ways={ways}
              isPickUp={isPickUp}
              {...field('paymentMethod', rules.offered(ways, common('chooseHowToPay')))}
            />
          )}
          <CouponField {...coupon} />
          {summary}
          <Failure>{failure}</Failure>
          <ActionBar>
            <Button type="submit" variant="main" onwardIcon={ArrowRight} isBusy={isPending}>
              <span className="me-auto">{t('confirm')}</span> {format.pounds(quote.total)}
            </Button>
          </ActionBar>
        </TwoColumns>
      </Form>
      {isLooking && way && !needsMending && (
        <LastLook
          quote={quote}
          way={way}
          checkout={checkout}
          isBusy={isPending || !isPriced || slot.isLoading}
          onConfirm={confirm}
          onClose={() => setLooking(false)}
        />
      )}
    </>
  );
}
