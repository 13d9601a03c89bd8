import { Check } from 'lucide-react';
import type { DeliverySchedule } from '../../../../contract/api/delivery/slots.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { ClosedDaysField, dayOfWeekday, WeekdaysField } from './DayFields.tsx';
import { FarGovernoratesField, useDelayWords } from './FarGovernoratesField.tsx';
import { PartsField } from './PartsField.tsx';
import { OrdersOutside, ScheduleLoad } from './ScheduleLoad.tsx';
import { useScheduleTexts } from './texts.ts';

export function ScheduleForm() {
  return (
    <Loaded query={useApi('GET /api/admin/delivery-schedule', {})}>
      {(schedule) => (
        <>
          <OrdersOutside orders={schedule.ordersOutside} />
          <Fields schedule={schedule} />
          <ScheduleLoad load={schedule.load} />
        </>
      )}
    </Loaded>
  );
}

function valuesOf({ dayParts, weekdays, closedDays, noticeHours, daysAhead, farGovernorates }: DeliverySchedule) {
  return {
    dayParts: dayParts.map(({ from, to, capacity }) => ({ from, to, capacity: String(capacity) })),
    weekdays,
    closedDays,
    noticeHours: String(noticeHours),
    daysAhead: String(daysAhead),
    farGovernorates,
  };
}

function Fields({ schedule }: { schedule: DeliverySchedule }) {
  const t = useScheduleTexts();
  const common = useControlTexts();
  const format = useFormat();
  const rules = useRules();
  const delayWords = useDelayWords();
  const { form, values, field, set, errorOf, unsaved, props, failure, isPending } = useEditForm({
    draft: 'delivery-schedule',
    stored: schedule,
    valuesOf,
    save: (body) => api('PUT /api/admin/delivery-schedule', { body }),
    done: common('saved'),
  });
  for (const name of ['dayParts', 'weekdays', 'closedDays', 'farGovernorates'] as const) form.register(name);

  return (
    <Form {...props}>
      <EditNotice
        unsaved={unsaved}
        labels={{
          dayParts: [
            t('dayParts'),
            (parts) => format.list(parts.map(({ from, to, capacity }) => `\u2066${from}–${to} (${capacity})\u2069`)),
          ],
          weekdays: [t('weekdays'), (days) => format.list(days.map((day) => format.weekday(dayOfWeekday(day))))],
          closedDays: [t('closedDays'), (days) => format.list(days.map(format.date))],
          noticeHours: t('noticeHours'),
          daysAhead: t('daysAhead'),
          farGovernorates: [
            t('farGovernorates'),
            (far) => format.list(far.map(({ state, extraDays }) => `${format.city(state)}: ${delayWords(extraDays)}`)),
          ],
        }}
      />
      <Section title={t('dayParts')} className="card p-4">
        <PartsField
          parts={values.dayParts}
          error={errorOf('dayParts')}
          errorOf={(index, name) => errorOf(`dayParts.${index}.${name}`)}
          onChange={(parts) => set('dayParts', parts)}
        />
      </Section>
      {values.dayParts.length > 0 && (
        <>
          <Section title={t('days')} className="card p-4">
            <WeekdaysField
              weekdays={values.weekdays}
              error={errorOf('weekdays')}
              onChange={(days) => set('weekdays', days)}
            />
            <ClosedDaysField days={values.closedDays} onChange={(days) => set('closedDays', days)} />
            <div className="grid grid-cols-2 gap-3">
              <NumberField label={t('noticeHours')} hint={t('noticeHint')} {...field('noticeHours', rules.required)} />
              <NumberField label={t('daysAhead')} hint={t('daysAheadHint')} {...field('daysAhead', rules.required)} />
            </div>
          </Section>
          <Section title={t('farGovernorates')} className="card p-4">
            <FarGovernoratesField far={values.farGovernorates} onChange={(far) => set('farGovernorates', far)} />
          </Section>
        </>
      )}
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
        {t('save')}
      </Button>
    </Form>
  );
}
