import { UserPlus } from 'lucide-react';
import { useNavigate } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EmailField, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { RoleField } from './RoleField.tsx';
import { useStaffTexts } from './texts.ts';

export function InviteSheet({ onClose }: { onClose: () => void }) {
  const t = useStaffTexts();
  const rules = useRules();
  const navigate = useNavigate();
  const { field, props, failure, isPending } = useApiForm({
    // The API's default is an owner. Here nobody becomes one by an oversight.
    initial: { name: '', email: '', staffRole: '' },
    draft: 'new-admin',
    send: (body) => api('POST /api/admin/admins', { body }),
    done: t('invited'),
    onDone({ id }) {
      onClose();
      void navigate(paths.admin.staff(id));
    },
  });
  return (
    <Dialog title={t('add')} onClose={onClose}>
      <Form {...props}>
        <TextField label={t('name')} autoComplete="off" {...field('name', rules.required)} />
        <EmailField label={t('email')} hint={t('addNote')} autoComplete="off" {...field('email', rules.required)} />
        <RoleField {...field('staffRole', rules.filled(t('chooseRole')))} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={UserPlus} isBusy={isPending}>
          {t('invite')}
        </Button>
      </Form>
    </Dialog>
  );
}
