import { Dialog } from '../../../ui/Dialog.tsx';
import { OtpForm } from './OtpForm.tsx';
import { useTotpTexts } from './texts.ts';

/** Opens over the login form, which keeps the email and the password. */
export function SecondStep({ logIn, onClose }: { logIn: (otp: string) => Promise<void>; onClose: () => void }) {
  const t = useTotpTexts();
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <OtpForm send={logIn} confirm={t('confirm')} />
    </Dialog>
  );
}
