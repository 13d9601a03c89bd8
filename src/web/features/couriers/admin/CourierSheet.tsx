import { useNavigate } from 'react-router';
import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { now } from '../../../i18n/clock.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { localPhone } from '../../../i18n/local-phone.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { PhoneField, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useRunTexts } from './texts.ts';

interface Props {
  /** Without it, the sheet plans a new run and opens it. */
  run?: Run;
  /** What a new run starts with. */
  start?: { orderIds: number[]; day?: string };
  onClose: () => void;
}

export function CourierSheet({ run, start, onClose }: Props) {
  const t = useRunTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const navigate = useNavigate();
  const today = cairoDay(now());
  const couriers = useApi('GET /api/admin/runs/couriers', {}).data ?? [];
  const { field, set, values, unsaved, props, failure, isPending } = useEditForm({
    draft: `run:${run?.id ?? 'new'}`,
    stored: run,
    valuesOf: ({ courierName, courierPhone, day }) => ({ courierName, courierPhone: localPhone(courierPhone), day }),
    save: (body, { id }) => api('PUT /api/admin/runs/{id}', { params: { id }, body }),
    adding: {
      initial: { courierName: '', courierPhone: '', day: start?.day && start.day > today ? start.day : today },
      send: (typed) =>
        sendOnce('run:new', (idempotencyKey) =>
          api('POST /api/admin/runs', { body: { ...typed, orderIds: start?.orderIds } }, { idempotencyKey }),
        ),
    },
    onDone({ id }) {
      onClose();
      if (!run) void navigate(paths.admin.runs(id));
    },
  });

  return (
    <Dialog title={t(run ? 'change' : 'newRun')} onClose={onClose}>
      <Form {...props}>
        <EditNotice unsaved={unsaved} labels={t} />
        {couriers.length > 0 && (
          <ChoiceGroup label={t('recentCouriers')} className="grid-cols-2">
            {couriers.map(({ courierName, courierPhone }) => (
              <Choice
                key={courierPhone}
                name="recent"
                checked={localPhone(values.courierPhone) === localPhone(courierPhone)}
                onChange={() => {
                  set('courierName', courierName);
                  set('courierPhone', localPhone(courierPhone));
                }}
              >
                {courierName}
              </Choice>
            ))}
          </ChoiceGroup>
        )}
        <TextField label={t('courierName')} autoComplete="off" {...field('courierName', rules.required)} />
        <PhoneField
          label={t('courierPhone')}
          autoComplete="off"
          hint={run?.status === 'out' ? t('newPhoneNewLink') : undefined}
          {...field('courierPhone', rules.required)}
        />
        <TextField type="date" label={t('day')} min={today} {...field('day', rules.required)} />
        <Failure>{failure}</Failure>
        <Button type="submit" isBusy={isPending}>
          {run ? common('save') : t('plan')}
        </Button>
      </Form>
    </Dialog>
  );
}
