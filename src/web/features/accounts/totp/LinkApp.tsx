import { Smartphone } from 'lucide-react';
import { later } from '../../../platform/later.tsx';
import { buttonStyle } from '../../../ui/Button.tsx';
import { Step } from '../../../ui/forms/Step.tsx';
import { CopyButton } from './CopyButton.tsx';
import { OtpForm } from './OtpForm.tsx';
import { useTotpTexts } from './texts.ts';

const QrCode = later(async () => (await import('./QrCode.tsx')).QrCode);

/** Gives a new secret to the app in three ways, and takes its first code. */
export function LinkApp({ uri, confirm }: { uri: string; confirm: (otp: string) => Promise<unknown> }) {
  const t = useTotpTexts();
  const key = new URL(uri).searchParams.get('secret') ?? '';
  return (
    <>
      <div className="card p-4">
        <Step number={1} title={t('addToApp')}>
          <p className="text-sm text-muted">{t('scan')}</p>
          <div className="min-h-52 w-52 self-center">
            <QrCode text={uri} label={t('qr')} />
          </div>
          <a href={uri} className={buttonStyle('tint')}>
            <Smartphone size={20} />
            {t('openApp')}
          </a>
          <p className="mt-1 text-sm text-muted">{t('key')}</p>
          <div className="flex items-center justify-between gap-1 rounded-control bg-sand-100 py-1 ps-3">
            <code dir="ltr" className="w-[19ch] font-bold select-all">
              {key.replace(/.{4}(?=.)/g, '$& ')}
            </code>
            <CopyButton text={key} variant="quiet" />
          </div>
        </Step>
      </div>
      <div className="card p-4">
        <Step number={2} title={t('typeCode')}>
          <p className="text-sm text-muted">{t('endsOthers')}</p>
          <OtpForm isFirst send={confirm} confirm={t('turnOn')} />
        </Step>
      </div>
    </>
  );
}
