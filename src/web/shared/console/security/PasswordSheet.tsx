import { api } from '../../../platform/api.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { PasswordProof } from '../../accounts/codes/Confirmed.tsx';
import { useStaffSecurityTexts } from './texts.ts';

export function PasswordSheet({ onGiven, onClose }: { onGiven: () => void; onClose: () => void }) {
  const t = useStaffSecurityTexts();
  return (
    <Dialog title={t('passwordTitle')} onClose={onClose}>
      <p className="text-muted">{t('passwordWhy')}</p>
      <PasswordProof send={(body) => api('POST /api/Account/confirmation', { body }).then(onGiven)} />
    </Dialog>
  );
}
