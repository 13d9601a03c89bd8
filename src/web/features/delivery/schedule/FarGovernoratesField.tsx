import { X } from 'lucide-react';
import type { Schedule } from '../../../../contract/api/delivery/slots.ts';
import { cities, findCity } from '../../../../contract/rules/governorates.ts';
import { slotLimits } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { SelectField } from '../../../ui/forms/Field.tsx';
import { useScheduleTexts } from './texts.ts';

type Far = Schedule['farGovernorates'];

const DELAYS = [null, ...Array.from({ length: slotLimits.extraDays }, (_, index) => index + 1)];

export function useDelayWords() {
  const t = useScheduleTexts();
  return (extraDays: number | null) => (extraDays === null ? t('noSlots') : t('extraDays', { count: extraDays }));
}

export function FarGovernoratesField({ far, onChange }: { far: Far; onChange: (far: Far) => void }) {
  const t = useScheduleTexts();
  const common = useControlTexts();
  const format = useFormat();
  const delayWords = useDelayWords();

  function add(code: string): void {
    const state = findCity(code);
    if (state) onChange([...far, { state, extraDays: 1 }]);
  }

  return (
    <>
      <p className="text-sm text-muted">{t('farHint')}</p>
      <div className="grid gap-3 empty:hidden md:grid-cols-2">
        {far.map(({ state, extraDays }, index) => (
          <div key={state} className="flex items-end gap-1">
            <SelectField
              label={format.city(state)}
              value={extraDays ?? ''}
              onChange={({ target }) => onChange(far.with(index, { state, extraDays: Number(target.value) || null }))}
              className="flex-1"
            >
              {DELAYS.map((days) => (
                <option key={days ?? ''} value={days ?? ''}>
                  {delayWords(days)}
                </option>
              ))}
            </SelectField>
            <IconButton
              icon={X}
              label={t('removeFar', { name: format.city(state) })}
              onClick={() => onChange(far.filter((other) => other.state !== state))}
            />
          </div>
        ))}
      </div>
      <SelectField label={t('addFar')} value="" onChange={({ target }) => add(target.value)}>
        <option value="">{common('choose')}</option>
        {cities
          .filter((city) => !far.some(({ state }) => state === city))
          .map((city) => (
            <option key={city} value={city}>
              {format.city(city)}
            </option>
          ))}
      </SelectField>
    </>
  );
}
