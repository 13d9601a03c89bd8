import { Check, Trash2 } from 'lucide-react';
import type { ZoneRates } from '../../../../contract/api/delivery/fees.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useAction } from '../../../platform/actions.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useFeeTexts } from './fee-texts.ts';
import { noZone, ZoneField } from './ZoneField.tsx';

type Stored = Omit<ZoneRates, 'districtName'>;
type Values = ReturnType<typeof valuesOf>;

function valuesOf({ state, districtId, fee, stepFee }: Stored) {
  const place = districtId ? { ...noZone, districtId: String(districtId) } : { ...noZone, state };
  return { ...place, fee: String(fee ?? ''), stepFee: String(stepFee ?? '') };
}

/** Gives the zone as it then stands. */
async function save(body: Partial<Values> & { seen: Record<string, unknown> }): Promise<Stored> {
  const { zones } = await api('PUT /api/admin/delivery/zones', { body });
  const isSaved = ({ state, districtId }: Stored) =>
    body.districtId ? districtId === Number(body.districtId) : state === body.state && !districtId;
  return zones.find(isSaved) as Stored;
}

/** Without a `zone`, it adds one. */
export function ZoneSheet({ title, zone, onClose }: { title: string; zone?: Stored; onClose: () => void }) {
  const t = useFeeTexts();
  const common = useControlTexts();
  const rules = useRules();
  const editing = useEditForm<Stored, Values>({
    draft: `delivery-zone:${zone ? (zone.districtId ?? zone.state) : 'new'}`,
    stored: zone,
    valuesOf,
    save: (change, _stored, { state, districtId }) => save({ ...change, state, districtId }),
    adding: {
      initial: { ...noZone, fee: '', stepFee: '' },
      send: (values) => save({ ...values, seen: { fee: null } }),
    },
    done: common('saved'),
    onDone: onClose,
    onFailure(error): boolean {
      const isTwin = !zone && refusalOf(error)?.code === 'edit.conflict';
      if (isTwin) editing.setFailure(t('zoneExists'));
      return isTwin;
    },
  });
  const { form, field, set, errorOf, values, unsaved, props, failure, isPending } = editing;
  form.register('districtId');
  form.register('state', rules.filledUnless(values.districtId !== ''));

  const query = { state: values.state, districtId: values.districtId };
  const remove = useAction(() => api('DELETE /api/admin/delivery/zones', { query }), { onDone: onClose });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...props}>
        <EditNotice unsaved={unsaved} labels={{ fee: t('fee'), stepFee: t('stepFee') }} />
        {!zone && (
          <ZoneField
            label={t('zoneKind')}
            value={values}
            error={errorOf('state') ?? errorOf('districtId')}
            onChange={({ state, districtId }) => {
              set('state', state);
              set('districtId', districtId);
              form.clearErrors('state');
            }}
          />
        )}
        <NumberField label={t('fee')} {...field('fee', rules.required)} />
        <NumberField label={t('stepFee')} isOptional hint={t('stepFeeHint')} {...field('stepFee')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
        {zone && (
          <Button variant="quietDanger" icon={Trash2} isBusy={remove.isPending} onClick={() => remove.mutate()}>
            {t('deleteZone')}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
