import { Send } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { shrinkPhoto } from '../../../platform/photos.ts';
import { useUnsent } from '../../../platform/storage/unsent.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PictureField } from '../../../ui/forms/PictureField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useCommissionTexts } from '../texts.ts';

/** `left` is what the worker owes and has sent no receipt for. */
export function PaidSheet({ left, onClose }: { left: number; onClose: () => void }) {
  const t = useCommissionTexts();
  const rules = useRules();
  const { kept, keep, dropAll } = useUnsent('commission-receipt');
  const [wasTried, setTried] = useState(false);
  const { field, props, failure, isPending } = useApiForm({
    initial: { amount: String(left) },
    send: ({ amount }) => api('POST /api/Account/statement/receipts', { body: { amount, file: kept.photo as Blob } }),
    done: t('receiptThanks'),
    onDone() {
      void dropAll();
      onClose();
    },
  });

  const submit: typeof props.onSubmit = (event) => {
    if (kept.photo) return props.onSubmit(event);
    event.preventDefault();
    setTried(true);
  };

  return (
    <Dialog title={t('receipt')} onClose={onClose}>
      <Form {...props} onSubmit={submit}>
        <PictureField
          chosen={kept.photo}
          hint={t('receiptHint')}
          onPick={(file) => void shrinkPhoto(file).then((photo) => keep('photo', photo))}
          onRemove={() => void dropAll()}
        />
        <NumberField label={t('paidAmount')} {...field('amount', rules.required)} />
        <Failure>{wasTried && !kept.photo ? t('receiptNeeded') : failure}</Failure>
        <Button type="submit" variant="main" icon={Send} isBusy={isPending}>
          {t('sendReceipt')}
        </Button>
      </Form>
    </Dialog>
  );
}
