import { CalendarCheck, SlidersHorizontal } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import type { CallerFormProps } from '../../../shared/console/callers/caller-form.ts';
import { SendBar } from '../../../shared/console/callers/SendBar.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { CouponField } from '../../../shared/coupons/CouponField.tsx';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { TimeChoices } from '../menu-jobs/TimeChoices.tsx';
import { WorkerChoices } from '../menu-jobs/WorkerChoices.tsx';
import { ItemChoices } from './ItemChoices.tsx';
import { usePhoneBooking } from './phone-booking.ts';
import { PhoneMaterials } from './PhoneMaterials.tsx';
import { usePhoneTexts } from './texts.ts';
import { TradeChips } from './TradeChips.tsx';

export function PhoneBookingForm(props: CallerFormProps<ServiceRequest>) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const format = useFormat();
  const booking = usePhoneBooking(props);
  const { field, set, errorOf, values, menu, time, quote } = booking;
  const { startsAt } = time;
  if (menu.query.data?.length === 0) return <Notice tone="info">{t('emptyMenu')}</Notice>;

  return (
    <Form {...booking.props} className="gap-5!">
      <Section title={t('work')}>
        <Loaded query={menu.query}>
          {() => (
            <>
              <TradeChips trades={menu.trades} value={menu.trade} onChange={(id) => set('serviceId', id)} />
              <ItemChoices
                items={menu.offered}
                value={menu.items}
                error={errorOf('items')}
                onChange={(items) => set('items', items)}
              />
            </>
          )}
        </Loaded>
      </Section>
      <Section title={shared('address')}>
        <AddressFields {...booking.address} />
      </Section>

      {time.isPlaced ? (
        <Loaded query={time.times}>
          {(slots) => (
            <TimeChoices
              days={time.days}
              slots={slots}
              value={startsAt}
              onChange={time.chooseTime}
              error={errorOf('startsAt')}
              nextTimes={time.nextTimes}
              otherWays={<p className="text-sm text-muted">{t('noTimes')}</p>}
            />
          )}
        </Loaded>
      ) : (
        <Notice tone="info">{t('timesLater')}</Notice>
      )}

      <div className="contents **:no-underline!">
        <PhoneMaterials {...booking.materials} />
      </div>
      <Disclosure icon={SlidersHorizontal} title={t('moreOptions')} startsOpen={values.couponCode !== ''}>
        <PaymentChoices {...field('paymentMethod')} />
        <WorkerChoices
          workers={booking.workers}
          hasTime={startsAt !== ''}
          value={values.workerId}
          onChange={(workerId) => set('workerId', workerId)}
          error={errorOf('workerId')}
        />
        {menu.items.length > 0 && (
          <CouponField
            code={values.couponCode}
            quoted={quote?.coupon}
            discount={quote?.couponDiscount ?? 0}
            error={errorOf('couponCode')}
            onChange={(code) => set('couponCode', code)}
          />
        )}
        <TextArea label={shared('notes')} isOptional rows={2} {...field('notes')} />
      </Disclosure>
      <SendBar form={booking} icon={CalendarCheck} amount={booking.total}>
        {startsAt ? t('bookAt', { when: format.shortAppointment(startsAt) }) : t('book')}
      </SendBar>
    </Form>
  );
}
