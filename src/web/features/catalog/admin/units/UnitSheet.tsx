import { Check } from 'lucide-react';
import type { AddedUnit } from '../../../../../contract/api/catalog/units.ts';
import { useCommonTexts } from '../../../../i18n/common.ts';
import { api } from '../../../../platform/api.ts';
import { useEditForm } from '../../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../../platform/forms.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { TextField } from '../../../../ui/forms/Field.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { Failure } from '../../../../ui/Notice.tsx';
import { DeleteButton } from '../DeleteButton.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useUnitTexts } from './texts.ts';

/** Renames the unit, or adds a new one if none is given. */
export function UnitSheet({ unit, onClose }: { unit?: AddedUnit; onClose: () => void }) {
  const t = useUnitTexts();
  const admin = useCatalogAdminTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: `unit:${unit?.id ?? 'new'}`,
    stored: unit,
    valuesOf: ({ nameAr, nameEn }) => ({ nameAr, nameEn: nameEn ?? '' }),
    save: (body, { id }) => api('PUT /api/admin/units/{id}', { params: { id }, body }),
    adding: { initial: { nameAr: '', nameEn: '' }, send: (body) => api('POST /api/admin/units', { body }) },
    done: common('saved'),
    onDone: onClose,
  });

  return (
    <Dialog title={unit?.name ?? t('newUnit')} onClose={onClose}>
      <Form {...props}>
        <EditNotice unsaved={unsaved} labels={admin} />
        <TextField label={admin('nameAr')} hint={t('nameHint')} {...field('nameAr', rules.required)} />
        <TextField label={admin('nameEn')} isOptional {...field('nameEn')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
      </Form>
      {unit?.productCount === 0 && (
        <DeleteButton
          name={unit.name}
          run={() => api('DELETE /api/admin/units/{id}', { params: { id: unit.id } }).then(onClose)}
        />
      )}
      {unit && unit.productCount > 0 && (
        <p className="text-sm text-muted">
          {t('renameNote')} {t('inUse')}
        </p>
      )}
    </Dialog>
  );
}
