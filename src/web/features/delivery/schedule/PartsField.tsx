import { Plus, X } from 'lucide-react';
import { dayPartOf, slotLimits } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { MIDNIGHT } from '../../../../contract/rules/week.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { FieldError, NumberField, SelectField } from '../../../ui/forms/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useScheduleTexts } from './texts.ts';

interface Part {
  from: string;
  to: string;
  capacity: string;
}

interface Props {
  parts: Part[];
  error: string | undefined;
  errorOf: (index: number, name: keyof Part) => string | undefined;
  onChange: (parts: Part[]) => void;
}

const FIRST_PART: Part = { from: '09:00', to: '13:00', capacity: '10' };
const USUAL_HALF_HOURS = 8;

const HALF_HOURS = Array.from(
  { length: 49 },
  (_, index) => `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
);

/** It starts where the last one ends, if the day has room. */
function partAfter(last: Part | undefined): Part | undefined {
  if (!last) return FIRST_PART;
  const later = HALF_HOURS.filter((time) => time > last.to);
  return later.length > 0 ? { ...last, from: last.to, to: later[USUAL_HALF_HOURS - 1] ?? MIDNIGHT } : undefined;
}

export function PartsField({ parts, error, errorOf, onChange }: Props) {
  const t = useScheduleTexts();
  const format = useFormat();
  const words = useSlotWords();
  const next = parts.length < slotLimits.parts && partAfter(parts.at(-1));

  function timeField(part: Part, index: number, end: 'from' | 'to') {
    // Another client may have set a time between two half hours.
    const times = [...new Set([...(end === 'from' ? HALF_HOURS.slice(0, -1) : HALF_HOURS.slice(1)), part[end]])].sort();
    return (
      <SelectField
        label={t(end)}
        value={part[end]}
        error={errorOf(index, end)}
        onChange={({ target }) => onChange(parts.with(index, { ...part, [end]: target.value }))}
      >
        {times.map((time) => (
          <option key={time} value={time}>
            {format.timeOfDay(time)}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <div data-fault={error && ''} className="flex flex-col gap-3">
      {parts.length === 0 && <Notice tone="plain">{t('noParts')}</Notice>}
      {parts.map((part, index) => {
        const name = words.part({ part: dayPartOf(part) });
        return (
          <div key={index} role="group" aria-label={name} className="rounded-control bg-sand-50 px-3 pb-3">
            <div className="flex items-center justify-between">
              <h3 className="text-base">{name}</h3>
              <IconButton
                icon={X}
                label={t('removePart')}
                onClick={() => onChange(parts.filter((one) => one !== part))}
                className="-me-3"
              />
            </div>
            <div className="grid grid-cols-2 gap-3 md:grid-cols-3">
              {timeField(part, index, 'from')}
              {timeField(part, index, 'to')}
              <NumberField
                label={t('capacity')}
                value={part.capacity}
                error={errorOf(index, 'capacity')}
                onChange={({ target }) => onChange(parts.with(index, { ...part, capacity: target.value }))}
              />
            </div>
          </div>
        );
      })}
      <FieldError>{error}</FieldError>
      {next && (
        <Button variant="tint" icon={Plus} onClick={() => onChange([...parts, next])}>
          {t('addPart')}
        </Button>
      )}
    </div>
  );
}
