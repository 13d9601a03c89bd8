import { Check, X } from 'lucide-react';
import type { DeliverySettings } from '../../../../contract/api/delivery/fees.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { useApi } from '../../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Button } from '../../../ui/Button.tsx';
import { CityField, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { useFeeTexts } from './fee-texts.ts';

const noPickUp = { pickUpState: null, pickUpCity: null, pickUpAddress: null, pickUpHours: null };

function valuesOf(settings: DeliverySettings) {
  return {
    pickUpState: String(settings.pickUpState ?? ''),
    pickUpCity: settings.pickUpCity ?? '',
    pickUpAddress: settings.pickUpAddress ?? '',
    pickUpHours: settings.pickUpHours ?? '',
  };
}

export function PickUpForm() {
  return <Loaded query={useApi('GET /api/admin/delivery', {})}>{(settings) => <Fields settings={settings} />}</Loaded>;
}

function Fields({ settings }: { settings: DeliverySettings }) {
  const t = useFeeTexts();
  const common = useControlTexts();
  const format = useFormat();
  const { required } = useRules();
  const isOffered = settings.pickUpAddress !== null;
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: 'pick-up',
    stored: settings,
    valuesOf,
    dependsOn: { pickUpAddress: ['pickUpState', 'pickUpCity'], pickUpCity: ['pickUpState', 'pickUpAddress'] },
    save: (body) => api('PUT /api/admin/delivery', { body }),
    done: common('saved'),
  });

  function nameOfCity(code: string): string | undefined {
    const city = findCity(code);
    return city && format.city(city);
  }

  return (
    <>
      <Form {...props}>
        <EditNotice
          unsaved={unsaved}
          labels={{
            pickUpState: [t('pickUpState'), nameOfCity],
            pickUpCity: t('pickUpCity'),
            pickUpAddress: t('pickUpAddress'),
            pickUpHours: t('pickUpHours'),
          }}
        />
        <Section title={t('pickUp')} className="card p-4">
          <Notice tone={isOffered ? 'success' : 'plain'}>{t(isOffered ? 'pickUpOn' : 'pickUpOff')}</Notice>
          <div className="grid grid-cols-2 gap-3">
            <CityField {...field('pickUpState', required)} />
            <TextField label={t('pickUpCity')} {...field('pickUpCity', required)} />
          </div>
          <TextField label={t('pickUpAddress')} {...field('pickUpAddress', required)} />
          <TextField label={t('pickUpHours')} placeholder={t('hoursExample')} {...field('pickUpHours', required)} />
        </Section>
        <Failure>{failure}</Failure>
        <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
      </Form>
      {isOffered && (
        <Opens variant="quietDanger" icon={X} label={t('stopPickUp')}>
          {(close) => (
            <ConfirmSheet
              title={t('stopPickUp')}
              note={t('stopPickUpNote')}
              confirm={t('stopPickUp')}
              isDangerous
              run={() => api('PUT /api/admin/delivery', { body: noPickUp })}
              done={common('saved')}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </>
  );
}
