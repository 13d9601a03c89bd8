import { CircleX } from 'lucide-react';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { useCallerTexts } from './texts.ts';

interface Props {
  draft: string;
  title: string;
  note?: string;
  run: (reason: string) => Promise<unknown>;
}

export function CancelByPhone(sheet: Props) {
  const t = useCallerTexts();
  return (
    <Opens label={t('cancel')} variant="quietDanger" icon={CircleX}>
      {(close) => (
        <ReasonSheet
          {...sheet}
          label={t('callersReason')}
          phrases={[t('notNeeded'), t('badTime')]}
          confirm={t('recordCancel')}
          isDangerous
          done={t('recorded')}
          onClose={close}
        />
      )}
    </Opens>
  );
}
