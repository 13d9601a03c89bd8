import { Check, Lightbulb, SendHorizontal, SlidersHorizontal } from 'lucide-react';
import { cairoDay, cairoTime } from '../../../../contract/rules/cairo-time.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { cleanLine } from '../../../../contract/rules/input.ts';
import { parsePounds } from '../../../../contract/rules/money.ts';
import { now } from '../../../i18n/clock.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useRules } from '../../../platform/forms.ts';
import { NotSentYet, SendingTask } from '../../../shared/accounts/SendingTask.tsx';
import { AddressFields } from '../../../shared/addresses/AddressFields.tsx';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { useDistrict } from '../../../shared/places/api.ts';
import { TradeChoices } from '../../../shared/trades/TradeChoices.tsx';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { OutOfReach } from '../../../shared/workers/OutOfReach.tsx';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { SelectField, TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Step } from '../../../ui/forms/Step.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { ActionBar } from '../../../ui/Page.tsx';
import { starCounts } from '../../../ui/Stars.tsx';
import { PriceGuide } from '../../jobs/PriceGuide.tsx';
import { SlotFields } from '../../jobs/visits/SlotFields.tsx';
import { MatchCount, PostedMatchCount } from '../MatchCount.tsx';
import { useRequestTexts } from '../texts.ts';
import { ContactFields } from './ContactFields.tsx';
import { PhotoFields } from './PhotoFields.tsx';
import { ProblemChoices } from './ProblemChoices.tsx';
import { problemsOf, useProblemTexts, withoutPhrases } from './problems.ts';
import { type RequestFormProps, useRequestForm } from './request-form.ts';
import { useRequestFormTexts } from './texts.ts';
import { UnsavedRequest } from './UnsavedRequest.tsx';

export function RequestForm(given: RequestFormProps) {
  const { services, worker, edited } = given;
  const t = useRequestFormTexts();
  const shared = useRequestTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  const request = useRequestForm(given);
  const { form, field, set, errorOf, values, unsaved, props, failure, isPending, voice, photos, address } = request;
  const phraseOf = useProblemTexts();
  const district = useDistrict(values.districtId);
  form.register('photoIds');
  form.register('serviceDate', rules.required);
  form.register('preferredTime', {
    validate: {
      filled: rules.required.validate,
      // The server would tell a guest only after the last step.
      ahead: (time, { serviceDate }) => !request.isGuest || isAhead(serviceDate, time) || t('slotPassed'),
    },
  });

  const service = services.find(({ nameEn }) => nameEn === values.serviceName);
  const city = findCity(values.city);
  // An inspection that is being edited keeps the fee that it was posted at.
  const postedFee = edited?.isInspection && edited.serviceId === service?.id ? edited.price : undefined;
  const isInspection =
    values.isInspection && [service?.inspectionFee, postedFee].includes(parsePounds(values.price) ?? 0);

  /** The fee depends on the trade, so it follows a change of trade. */
  function fillInspectionFee(serviceName: string): void {
    const fee = services.find(({ nameEn }) => nameEn === serviceName)?.inspectionFee;
    if (form.getValues('isInspection') && fee) set('price', String(fee));
  }

  function followTrade(serviceName: string): void {
    fillInspectionFee(serviceName);
    const others = services.filter(({ nameEn }) => nameEn !== serviceName).flatMap(({ slug }) => problemsOf(slug));
    const phrases = others.map(([problem]) => phraseOf(problem));
    set('description', withoutPhrases(form.getValues('description'), phrases));
  }

  function setOwnPrice(price: string): void {
    set('isInspection', false);
    set('price', price);
  }
  const wanted = service &&
    city && {
      serviceId: service.id,
      city,
      minRating: Number(values.minRating),
      maxRating: Number(values.maxRating),
      districtId: Number(values.districtId) || undefined,
      area: values.area,
    };
  const price = format.pounds(parsePounds(values.price) ?? 0);
  const note = wanted && !worker && (
    <>
      {/* The price and the time are filled in, and may be out of view. */}
      {!edited && parsePounds(values.price) && values.serviceDate && values.preferredTime ? (
        <p>
          {format.list([
            isInspection ? t('inspectionFor', { price }) : price,
            `${format.day(values.serviceDate)} ${format.timeOfDay(values.preferredTime)}`,
          ])}
        </p>
      ) : null}
      {!edited && <MatchCount {...wanted} />}
      {/* Without an area, the count would be of the place that is being left. */}
      {edited && cleanLine(values.area) && <PostedMatchCount id={edited.id} {...wanted} />}
    </>
  );

  return (
    <Form {...props} className="flex-1 gap-5!">
      {given.toSend.task && <SendingTask>{t('sending')}</SendingTask>}
      {given.toSend.stopped && <NotSentYet />}
      <UnsavedRequest unsaved={unsaved} services={services} />
      {worker && (
        <div className="flex flex-col gap-2 card p-4">
          <WorkerLine worker={worker} />
          <p className="text-sm text-muted">{t('directNote')}</p>
          <OutOfReach worker={worker} city={city} district={district} />
        </div>
      )}
      {Boolean(edited?.offerCount) && <Notice tone="waiting">{t('editNote')}</Notice>}

      <Step number={1} title={t('who')}>
        <TradeChoices
          label={t('who')}
          isLabelHidden
          services={services.filter(({ id }) => worker?.serviceIds.includes(id) ?? true)}
          {...field('serviceName', {
            ...rules.offered(services.map(({ nameEn }) => nameEn)),
            onChange: ({ target }: { target: HTMLInputElement }) => followTrade(target.value),
          })}
        />
      </Step>

      <Step number={2} title={t('what')}>
        {service && (
          <ProblemChoices
            service={service}
            description={values.description}
            onChange={(text) => set('description', text)}
          />
        )}
        <TextArea
          label={t('what')}
          isLabelHidden
          rows={2}
          placeholder={t(request.hasPhotoForText && !voice.hasOne ? 'seePhoto' : 'whatExample')}
          {...field('description', rules.filledUnless(voice.hasOne || request.hasPhotoForText))}
        />
        {errorOf('description') && !values.description && !edited && <p className="text-sm">{t('needNotType')}</p>}
        <VoiceField voice={voice} onStart={() => form.clearErrors('description')} />
        <PhotoFields
          photos={photos}
          ids={values.photoIds}
          error={errorOf('photoIds')}
          onChange={(ids) => set('photoIds', ids)}
        />
      </Step>

      <Step number={3} title={t('where')}>
        <AddressFields {...address} isAreaPublic streetHint={shared('addressHint')} />
      </Step>

      <Step number={4} title={t('budget')}>
        <PriceField
          label={t('budget')}
          isLabelHidden
          typed={values.price}
          onStep={setOwnPrice}
          {...field('price', { ...rules.price(common('required')), onChange: () => set('isInspection', false) })}
        />
        {service && !isInspection && <PriceGuide serviceId={service.id} city={city} />}
        <Checkbox {...form.register('isInspection', { onChange: () => fillInspectionFee(values.serviceName) })}>
          <span className="text-sm font-bold">{t('dontKnow')}</span>
        </Checkbox>
        {isInspection && (
          <Notice tone="waiting" icon={Lightbulb}>
            {t('inspectionNote')}
          </Notice>
        )}
      </Step>

      <Step number={5} title={t('when')}>
        <SlotFields slot={values} errorOf={errorOf} set={set} />
      </Step>

      {worker && <PaymentChoices {...field('paymentMethod', rules.required)} />}

      <div className="flex flex-col gap-3">
        {/* The last step asks a guest for these. */}
        {!request.isGuest && <ContactFields values={values} field={field} />}

        <Disclosure icon={SlidersHorizontal} title={t(worker ? 'notesOnly' : 'ratingsAndNotes')}>
          {!worker && (
            <div className="grid grid-cols-2 gap-3">
              {(['minRating', 'maxRating'] as const).map((bound) => (
                <SelectField key={bound} label={t(bound)} {...field(bound)}>
                  {starCounts.map((rating) => (
                    <option key={rating} value={rating}>
                      {common('outOfFive', { rating })}
                    </option>
                  ))}
                </SelectField>
              ))}
            </div>
          )}
          <TextArea label={t('notes')} isOptional rows={2} {...field('notes')} />
        </Disclosure>
      </div>

      <Failure>{failure}</Failure>
      <ActionBar note={given.summaryOf?.(values) ?? note}>
        <Button
          type="submit"
          variant="main"
          icon={edited && Check}
          onwardIcon={edited ? undefined : SendHorizontal}
          isBusy={isPending}
        >
          {t(edited ? 'saveEdit' : 'send')}
        </Button>
      </ActionBar>
    </Form>
  );
}

function isAhead(day: string, time: string): boolean {
  const present = now();
  return `${day} ${time}` > `${cairoDay(present)} ${cairoTime(present)}`;
}
