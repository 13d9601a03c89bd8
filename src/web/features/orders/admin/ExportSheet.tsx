import { Download } from 'lucide-react';
import { download } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useOrderAdminTexts } from './texts.ts';

export function ExportSheet({ onClose }: { onClose: () => void }) {
  const t = useOrderAdminTexts();
  const { field, props, failure, isPending } = useApiForm({
    initial: { from: '', to: '' },
    send: (query) => download('GET /api/admin/orders/export', { query }),
    onDone: onClose,
  });
  return (
    <Dialog title={t('exportTitle')} onClose={onClose}>
      <Form {...props}>
        <div className="grid grid-cols-2 gap-3">
          <TextField type="date" label={t('from')} isOptional {...field('from')} />
          <TextField type="date" label={t('to')} isOptional {...field('to')} />
        </div>
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Download} isBusy={isPending}>
          {t('export')}
        </Button>
      </Form>
    </Dialog>
  );
}
