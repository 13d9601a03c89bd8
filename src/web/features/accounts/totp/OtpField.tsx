import { useEffect, useRef, useState } from 'react';
import { cleanDigits } from '../../../../contract/rules/input.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { RECOVERY_CODE_DIGITS } from '../../../../contract/rules/logins.ts';
import { Button } from '../../../ui/Button.tsx';
import { CodeField } from '../../../ui/forms/CodeField.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { useTotpTexts } from './texts.ts';

export function isWholeCode(typed: string): boolean {
  const { length } = cleanDigits(typed);
  return length === limits.codeLength || length === RECOVERY_CODE_DIGITS;
}

interface Props {
  value: string;
  error: string | undefined;
  onChange: (otp: string) => void;
  /** Called when the app's code has its last digit. */
  onFull?: (otp: string) => void;
  takesFocus?: boolean;
  offersRecovery?: boolean;
}

/** Takes the app's code or, on request, a recovery code. */
export function OtpField({ value, error, onChange, onFull, takesFocus = false, offersRecovery = true }: Props) {
  const t = useTotpTexts();
  const [isRecovery, setRecovery] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus || isRecovery) input.current?.focus();
  }, [takesFocus, isRecovery]);

  function takeAppCode(otp: string): void {
    onChange(otp);
    if (otp.length === limits.codeLength) onFull?.(otp);
  }

  function switchKind(): void {
    onChange('');
    setRecovery(!isRecovery);
  }

  return (
    <div className="flex flex-col gap-1">
      {isRecovery ? (
        <TextField
          ref={input}
          label={t('recoveryCode')}
          hint={t('lostBoth')}
          dir="ltr"
          inputMode="numeric"
          autoComplete="off"
          placeholder="0000-0000-0000"
          value={value}
          error={error}
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <CodeField ref={input} label={t('appCode')} value={value} error={error} onChange={takeAppCode} />
      )}
      {offersRecovery && (
        <Button variant="quiet" onClick={switchKind} className="-mb-2 text-sm">
          {t(isRecovery ? 'useApp' : 'useRecovery')}
        </Button>
      )}
    </div>
  );
}
