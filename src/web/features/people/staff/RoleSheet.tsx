import { useState } from 'react';
import type { StaffRole } from '../../../../contract/rules/staff.ts';
import { api, hasMovedOn } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { RoleField } from './RoleField.tsx';
import { useStaffTexts } from './texts.ts';

interface Props {
  userId: string;
  staffRole: StaffRole;
  onClose: () => void;
}

export function RoleSheet({ userId, staffRole, onClose }: Props) {
  const t = useStaffTexts();
  const [seen] = useState({ staffRole });
  const { field, props, failure, isPending } = useApiForm({
    initial: seen,
    send: (change) => api('PUT /api/admin/admins/{userId}', { params: { userId }, body: { ...change, seen } }),
    done: t('roleSaved'),
    onDone: onClose,
    onFailure(error) {
      // Another owner has changed the member meanwhile. The page shows how, and a toast says so.
      if (hasMovedOn(error)) onClose();
      return false;
    },
  });
  return (
    <Dialog title={t('changeRole')} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('changeNote')}</p>
        <RoleField {...field('staffRole')} />
        <Failure>{failure}</Failure>
        <Button type="submit" isBusy={isPending}>
          {t('saveRole')}
        </Button>
      </Form>
    </Dialog>
  );
}
