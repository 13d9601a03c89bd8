import { Check, Download } from 'lucide-react';
import { Button, buttonStyle } from '../../../ui/Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { useTotpTexts } from './texts.ts';

export function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }) {
  const t = useTotpTexts();
  const text = codes.join('\n');
  return (
    <>
      <p className="text-muted">{t('keepThem')}</p>
      <ul
        dir="ltr"
        aria-label={t('recoveryCodes')}
        className="grid grid-cols-2 gap-2 rounded-control bg-sand-100 px-2 py-3 text-center font-bold whitespace-nowrap tabular-nums"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <a
          href={`data:text/plain,${encodeURIComponent(`${text}\n`)}`}
          download={`${location.hostname}-recovery-codes.txt`}
          className={buttonStyle('tint')}
        >
          <Download size={20} />
          {t('download')}
        </a>
        <CopyButton text={text} variant="tint" />
      </div>
      <Button icon={Check} onClick={onSaved}>
        {t('saved')}
      </Button>
    </>
  );
}
