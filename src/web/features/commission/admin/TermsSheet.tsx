import { Check } from 'lucide-react';
import type { CommissionTerms } from '../../../../contract/api/commission/terms.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useFinanceTexts } from './texts.ts';

function valuesOf({ daysToPay, debtLimit }: CommissionTerms) {
  return { daysToPay: String(daysToPay), debtLimit: String(debtLimit ?? '') };
}

export function TermsSheet({ terms, onClose }: { terms: CommissionTerms; onClose: () => void }) {
  const t = useFinanceTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: 'commission-terms',
    stored: terms,
    valuesOf,
    save: (body) => api('PUT /api/admin/commission-terms', { body }),
    done: common('saved'),
    onDone: onClose,
  });
  return (
    <Dialog title={t('terms')} onClose={onClose}>
      <Form {...props}>
        <EditNotice unsaved={unsaved} labels={t} />
        <NumberField label={t('daysToPay')} hint={t('daysToPayHint')} {...field('daysToPay', rules.required)} />
        <NumberField
          label={t('debtLimit')}
          isOptional
          hint={t('debtLimitHint', { days: limits.debtWarningDays })}
          {...field('debtLimit')}
        />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
      </Form>
    </Dialog>
  );
}
