import { Check, Lightbulb, SendHorizontal, SlidersHorizontal } from 'lucide-react';
import { cairoDay, cairoTime } from '../../../../contract/rules/cairo-time.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { cleanLine } from '../../../../contract/rules/input.ts';
import { parsePounds } from '../../../../contract/rules/money.ts';
import { now } from '../../../i18n/clock.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useRules } from '../../../platform/forms.ts';
import { later } from '../../../platform/later.tsx';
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
import { Skeleton } from '../../../ui/States.tsx';
import { PriceGuide } from '../../jobs/PriceGuide.tsx';
import { defaultSlot, SlotFields } from '../../jobs/visits/SlotFields.tsx';
import { MatchCount, PostedMatchCount } from '../MatchCount.tsx';
import { useRequestTexts } from '../texts.ts';
import { ContactFields } from './ContactFields.tsx';
import { PhotoFields } from './PhotoFields.tsx';
import { ProblemChoices } from './ProblemChoices.tsx';
import { problemsOf, useProblemTexts, withoutPhrases } from './problems.ts';
import { type RequestFormProps, useRequestForm } from './request-form.ts';
import { projectStart, type RequestValues } from './request-values.ts';
import { useRequestFormTexts } from './texts.ts';

const UnsavedRequest = later(async () => (await import('./UnsavedRequest.tsx')).UnsavedRequest);

// These come in one download, so the first step of them says for all if it fails.
const projectParts = () => import('./project/parts.ts');
const quietly = { showsFailure: false };
const SizeFields = later(async () => (await projectParts()).SizeFields, {
  meanwhile: <Skeleton count={1} shape="h-80 rounded-card" />,
});
const StartFields = later(async () => (await projectParts()).StartFields, quietly);
const WorkChoices = later(async () => (await projectParts()).WorkChoices, quietly);
const DirectProjectNote = later(async () => (await projectParts()).DirectProjectNote, quietly);
const ProjectEditNote = later(async () => (await projectParts()).ProjectEditNote, quietly);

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
  const { isProject } = values;
  form.register('photoIds');
  form.register('rooms');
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

  function setProject(isOn: boolean): void {
    const next = isOn ? projectStart() : { isProject: false, isInspection: !worker, price: '', ...defaultSlot() };
    for (const [name, value] of Object.entries(next)) set(name as keyof RequestValues, value);
    fillInspectionFee(values.serviceName);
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
  const priceRule = rules.price(common('required'));
  const Choices = isProject ? WorkChoices : ProblemChoices;
  const what = t(isProject ? 'whatWork' : 'what');
  const [example, seePhoto] = isProject
    ? (['workExample', 'seeWork'] as const)
    : (['whatExample', 'seePhoto'] as const);
  const note = wanted && !worker && (
    <>
      {/* The price and the time are filled in, and may be out of view. */}
      {!edited && !isProject && parsePounds(values.price) && values.serviceDate && values.preferredTime ? (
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
      {edited && <UnsavedRequest unsaved={unsaved} services={services} />}
      {worker && (
        <div className="flex flex-col gap-2 card p-4">
          <WorkerLine worker={worker} />
          <p className="text-sm text-muted">{isProject ? <DirectProjectNote /> : t('directNote')}</p>
          <OutOfReach worker={worker} city={city} district={district} />
        </div>
      )}
      {edited && isProject && <ProjectEditNote edited={edited} />}
      {Boolean(edited?.offerCount) && !isProject && <Notice tone="waiting">{t('editNote')}</Notice>}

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
        {!edited && !given.promotionId && (
          <div className="card px-3 has-checked:border-petrol-700 has-checked:bg-petrol-100">
            <Checkbox checked={isProject} onChange={({ target }) => setProject(target.checked)}>
              <span className="py-1.5 text-xs text-muted">
                <b className="block text-sm text-ink">{t('bigJob')}</b> {t('bigJobHint')}
              </span>
            </Checkbox>
          </div>
        )}
      </Step>

      <Step number={2} title={what}>
        {service && (
          <Choices service={service} description={values.description} onChange={(text) => set('description', text)} />
        )}
        <TextArea
          label={what}
          isLabelHidden
          rows={2}
          placeholder={t(request.hasPhotoForText && !voice.hasOne ? seePhoto : example)}
          {...field('description', rules.filledUnless(voice.hasOne || request.hasPhotoForText))}
        />
        {errorOf('description') && !values.description && !edited && <p className="text-sm">{t('needNotType')}</p>}
        <VoiceField voice={voice} onStart={() => form.clearErrors('description')} />
        <PhotoFields
          photos={photos}
          ids={values.photoIds}
          error={errorOf('photoIds')}
          isProject={isProject}
          onChange={(ids) => set('photoIds', ids)}
        />
      </Step>

      {isProject && <SizeFields number={3} state={request} />}

      <Step number={isProject ? 4 : 3} title={t('where')}>
        <AddressFields {...address} isAreaPublic streetHint={shared('addressHint')} />
      </Step>

      <Step number={isProject ? 5 : 4} title={t('budget')}>
        <PriceField
          label={t('budget')}
          isLabelHidden
          hint={isProject ? t('noBudgetNeeded') : undefined}
          typed={values.price}
          onStep={setOwnPrice}
          {...field('price', {
            validate: (typed, all) => (all.isProject && !cleanLine(all.price)) || priceRule.validate(typed),
            onChange: () => set('isInspection', false),
          })}
        />
        {service && !isInspection && !isProject && <PriceGuide serviceId={service.id} city={city} />}
        {!isProject && (
          <Checkbox {...form.register('isInspection', { onChange: () => fillInspectionFee(values.serviceName) })}>
            <span className="text-sm font-bold">{t('dontKnow')}</span>
          </Checkbox>
        )}
        {isInspection && (
          <Notice tone="waiting" icon={Lightbulb}>
            {t('inspectionNote')}
          </Notice>
        )}
      </Step>

      {isProject ? (
        <StartFields number={6} state={request} />
      ) : (
        <Step number={5} title={t('when')}>
          <SlotFields slot={values} errorOf={errorOf} set={set} />
        </Step>
      )}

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
