import { Delete } from 'lucide-react';
import { useState } from 'react';
import { limits } from '../../../contract/rules/limits.ts';
import { useControlTexts } from '../../i18n/controls.ts';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '00'];
const key = 'grid h-12 place-items-center rounded-control bg-sand-100 text-lg font-bold hover:bg-sand-200';

/** Enters whole pounds without the phone's keyboard. The first digit replaces an amount that was not typed here. */
export function Keypad({ typed, onChange }: { typed: string; onChange: (typed: string) => void }) {
  const t = useControlTexts();
  const [own, setOwn] = useState<string>();

  function change(digits: string): void {
    const next = digits.replace(/^0+/, '');
    if (Number(next) > limits.labourMaxPounds) return;
    setOwn(next);
    onChange(next);
  }

  return (
    <div role="group" aria-label={t('keypad')} dir="ltr" className="grid grid-cols-6 gap-1">
      {DIGITS.map((digit) => (
        <button key={digit} type="button" onClick={() => change(typed === own ? typed + digit : digit)} className={key}>
          {digit}
        </button>
      ))}
      <button type="button" aria-label={t('erase')} onClick={() => change(typed.slice(0, -1))} className={key}>
        <Delete size={22} />
      </button>
    </div>
  );
}
