import { Lock, SendHorizontal, Trash2 } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { paths } from '../../../contract/rules/paths.ts';
import { readyHours, readyHoursNames } from '../../../contract/rules/ready-hours.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useRules } from '../../platform/forms.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { DistrictField } from '../../shared/places/DistrictField.tsx';
import { useServices } from '../../shared/trades/api.ts';
import { TradeChoices, TradeChoicesSkeleton } from '../../shared/trades/TradeChoices.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Fact } from '../../ui/Text.tsx';
import { type Enrolling, useEnrolForm } from './enrol-form.ts';
import { Shot, shots } from './Shot.tsx';
import { useEnrolmentTexts } from './texts.ts';

const usualYears = ['1', '3', '5', '10', '20'];

/** The details are someone else's, so the browser must neither fill them in nor remember them. */
export const digitsField = { dir: 'ltr', inputMode: 'numeric', autoComplete: 'off' } as const;

export function EnrolForm({ onEnrolled }: { onEnrolled: (userId: string) => void }) {
  const t = useEnrolmentTexts();
  const enrolling = useEnrolForm(onEnrolled);
  const { props, failure, isPending, discard } = enrolling;

  return (
    <>
      <DetailHeader back={paths.admin.enrolments()} title={t('enrol')}>
        {t('lead')}
      </DetailHeader>
      <Form {...props} className="xl:grid xl:grid-cols-2 xl:items-start">
        <Identity {...enrolling} />
        <div className="flex flex-col gap-4">
          <Work {...enrolling} />
          <Failure>{failure}</Failure>
          <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
            {t('send')}
          </Button>
          <Opens variant="quietDanger" icon={Trash2} label={t('discard')}>
            {(close) => (
              <ConfirmSheet
                title={t('discard')}
                note={t('discardNote')}
                confirm={t('discard')}
                isDangerous
                run={discard}
                done={t('discarded')}
                onClose={close}
              />
            )}
          </Opens>
        </div>
      </Form>
    </>
  );
}

function Identity({ field, errorOf, pictures, keepPicture, earlierId }: Enrolling) {
  const t = useEnrolmentTexts();
  const { required } = useRules();
  return (
    <div className="flex flex-col gap-4 card p-4">
      <TextField label={t('phone')} hint={t('phoneHint')} {...digitsField} {...field('phone', required)} />
      <TextField label={t('name')} autoComplete="off" {...field('name', required)} />
      <TextField label={t('idNumber')} {...digitsField} {...field('idNumber', required)} />
      {earlierId && (
        <ButtonLink variant="tint" to={paths.admin.enrolments(earlierId)}>
          {t('openEarlier')}
        </ButtonLink>
      )}
      <ChoiceGroup label={t('pictures')} className="grid-cols-3">
        {shots.map((shot) => (
          <Shot
            key={shot}
            name={shot}
            taken={pictures[shot]}
            error={errorOf(shot)}
            onTake={(photo) => keepPicture(shot, photo)}
          />
        ))}
      </ChoiceGroup>
      <Fact icon={Lock}>{t('picturesHint')}</Fact>
    </div>
  );
}

function Work({ form, field, set, errorOf }: Enrolling) {
  const t = useEnrolmentTexts();
  const table = useTableTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { required } = useRules();
  form.register('districtId', required);

  return (
    <div className="flex flex-col gap-4 card p-4">
      <Loaded query={useServices()} failed={common('servicesFailed')} skeleton={<TradeChoicesSkeleton />}>
        {(all) => (
          <TradeChoices
            label={table('trade')}
            services={all}
            valueFor={({ id }) => String(id)}
            {...field('serviceId', required)}
          />
        )}
      </Loaded>
      <ChoiceGroup label={t('years')} error={errorOf('experience')} className="grid-cols-5">
        {usualYears.map((years) => (
          <Choice key={years} value={years} {...field('experience', required)}>
            {years}
          </Choice>
        ))}
      </ChoiceGroup>
      <DistrictField
        label={table('district')}
        value={useWatch({ control: form.control, name: 'districtId' })}
        error={errorOf('districtId')}
        onChange={({ id }) => set('districtId', String(id))}
      />
      <ChoiceGroup label={t('hours')} error={errorOf('hours')} className="grid-cols-2">
        {readyHoursNames.map((name) => {
          const [shift] = readyHours[name];
          return (
            <Choice key={name} value={name} className="flex-col" {...field('hours', required)}>
              {t(name)}
              {shift && (
                <span className="text-xs font-medium">
                  {t('fromTo', { from: format.timeOfDay(shift.from), to: format.timeOfDay(shift.to) })}
                </span>
              )}
            </Choice>
          );
        })}
      </ChoiceGroup>
      <p className="-mt-2 text-xs text-muted">{t('hoursHint')}</p>
    </div>
  );
}
