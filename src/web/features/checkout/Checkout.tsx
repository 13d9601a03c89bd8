import { ArrowRight, MapPin, User } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { cleanEmail, isEmail } from '../../../contract/rules/input.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useFormat } from '../../i18n/format.ts';
import { useRules } from '../../platform/forms.ts';
import { useApi } from '../../platform/queries.ts';
import { SendingTask } from '../../shared/accounts/SendingTask.tsx';
import { knownAddresses } from '../../shared/addresses/address-values.ts';
import { AddressFields } from '../../shared/addresses/AddressFields.tsx';
import { AddressText } from '../../shared/addresses/AddressText.tsx';
import { type OwnDetails, WithOwnDetails } from '../../shared/addresses/WithOwnDetails.tsx';
import { WayChoices } from '../../shared/payments/WayChoices.tsx';
import { useDistrict } from '../../shared/places/api.ts';
import { type ChosenTerms, isSameTerms } from '../../shared/shop/chosen-terms.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { Button } from '../../ui/Button.tsx';
import { EmailField, PhoneField, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { ActionBar, Section, TwoColumns } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Phone } from '../../ui/Text.tsx';
import { toast } from '../../ui/toasts.ts';
import { type CheckoutFormProps, useCheckoutForm } from './checkout-form.ts';
import { LastLook } from './LastLook.tsx';
import { NotOrderedYet } from './NotOrderedYet.tsx';

interface Props extends Omit<CheckoutFormProps, keyof OwnDetails> {
  /** Whether the quote is for the cart and the governorate as they are now. */
  isCurrent: boolean;
  lines: ReactNode;
  summary: ReactNode;
  onTerms: (terms: ChosenTerms) => void;
}

const recipientFields = ['fullName', 'email', 'phone'] as const;
const badge = 'size-11 rounded-full bg-petrol-100 p-2.5 text-petrol-700';

export function Checkout(props: Props) {
  const terms = useApi('GET /api/shop', {});
  return (
    <WithOwnDetails>
      {(own) => (
        <Loaded query={terms}>{({ waysToPay }) => <CheckoutForm {...props} {...own} ways={waysToPay} />}</Loaded>
      )}
    </WithOwnDetails>
  );
}

function CheckoutForm(given: Props & OwnDetails & { ways: WayToPay[] }) {
  const { quote, isCurrent, lines, summary, quotedTerms, onTerms, toSend, profile, book, ways } = given;
  const t = useOrderTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  const checkout = useCheckoutForm(given);
  const { form, field, errorOf, props, failure, setFailure, isPending, submit, address, terms, needsMending } =
    checkout;

  const values = useWatch({ control: form.control });
  useEffect(() => {
    if (!isSameTerms(terms, quotedTerms)) onTerms(terms);
  });

  const district = useDistrict(address.value.districtId);
  const needsEmail = Boolean(profile?.email);
  const [isLooking, setLooking] = useState(false);
  const [isEditing, setEditing] = useState(!profile || !values.fullName || !values.phone);
  if (!isEditing && recipientFields.some((name) => errorOf(name))) setEditing(true);
  const way = ways.find((offered) => offered === values.paymentMethod);
  const isPriced = isCurrent && (!terms.state || quote.shippingFee !== null);

  const recipient = (
    <span className="min-w-0 flex-1">
      <bdi className="font-bold">{values.fullName}</bdi>
      <span className="block text-sm text-muted">
        <Phone>{values.phone ?? ''}</Phone>
      </span>
    </span>
  );

  function confirm(): void {
    if (profile) submit(form.getValues(), { onError: () => setLooking(false) });
    else void checkout.goToLastStep(form.getValues());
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
        <TwoColumns first={lines}>
          <Section title={t('delivery')} className="card p-4">
            {!isEditing && (
              <div className="flex items-center gap-3">
                <User className={badge} />
                {recipient}
                <Button variant="quiet" onClick={() => setEditing(true)} className="px-2!">
                  {t('change')}
                </Button>
              </div>
            )}
            <div className={isEditing ? 'contents' : 'hidden'}>
              <TextField label={t('fullName')} autoComplete="name" {...field('fullName', rules.required)} />
              <PhoneField label={t('phone')} {...field('phone', rules.required)} />
              <EmailField
                label={t('email')}
                isOptional={!needsEmail}
                {...field('email', {
                  validate: {
                    filled: rules.filledUnless(!needsEmail).validate,
                    // The server would tell a guest only after the last step.
                    sound: (typed) => !cleanEmail(typed) || isEmail(cleanEmail(typed)) || common('email'),
                  },
                })}
              />
            </div>
            <AddressFields
              {...address}
              known={knownAddresses(book)}
              streetLabel={t('shippingAddress')}
              areaLabel={t('city')}
            />
          </Section>
          <WayChoices ways={ways} {...field('paymentMethod', rules.offered(ways, common('chooseHowToPay')))} />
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
          destination={
            <>
              <div className="flex items-center gap-3">
                <User className={badge} />
                {recipient}
              </div>
              <div className="flex items-center gap-3">
                <MapPin className={badge} />
                <AddressText address={{ ...address.value, area: district?.name ?? address.value.area }} />
              </div>
            </>
          }
          isBusy={isPending || !isPriced}
          onConfirm={confirm}
          onClose={() => setLooking(false)}
        />
      )}
    </>
  );
}
