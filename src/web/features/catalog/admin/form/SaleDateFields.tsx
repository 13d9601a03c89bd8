import { CalendarClock } from 'lucide-react';
import { useRef } from 'react';
import { useController } from 'react-hook-form';
import { isDay } from '../../../../../contract/rules/cairo-time.ts';
import {
  lastShownOf,
  type SaleDate,
  type SaleEdge,
  saleEdges,
} from '../../../../../contract/rules/shop/prices/sale-dates.ts';
import { useNow } from '../../../../i18n/clock.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { FieldError, TextField } from '../../../../ui/forms/Field.tsx';
import { type FieldsProps, instantOf } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';

export function SaleDateFields({ editor }: FieldsProps) {
  const t = useProductFormTexts();
  const format = useFormat();
  const now = useNow().toISOString();
  const [start, end] = saleEdges.map((edge) => instantOf(edge, editor.values[edge]));
  const hasDates = saleEdges.some((edge) => editor.values[edge].day || editor.values[edge].time);
  if (!hasDates && editor.values.discount.trim() === '') return null;

  function summary(): string {
    if (end && end <= now) return t('isOver');
    if (start && start > now) return t('startsAt', { when: format.appointment(start) });
    if (end) return t('endsAt', { when: format.appointment(lastShownOf(end)) });
    return t(start ? 'isOn' : 'noDates');
  }

  return (
    <Disclosure icon={CalendarClock} title={t('saleDates')} summary={summary()}>
      {saleEdges.map((edge) => (
        <DateField key={edge} editor={editor} edge={edge} />
      ))}
      <p className="text-xs text-muted">{t('datesHint')}</p>
      {hasDates && (
        <Button variant="quiet" onClick={() => saleEdges.forEach((edge) => editor.set(edge, { day: '', time: '' }))}>
          {t('clearDates')}
        </Button>
      )}
    </Disclosure>
  );
}

function DateField({ editor, edge }: FieldsProps & { edge: SaleEdge }) {
  const t = useProductFormTexts();
  const box = useRef<HTMLDivElement>(null);

  function validate({ day, time }: SaleDate): true | string {
    // A date that is half typed reads as empty, which would make a sale without an end.
    const isHalfTyped = [...(box.current?.querySelectorAll('input') ?? [])].some(({ validity }) => validity.badInput);
    if (isHalfTyped || ((day || time) && !isDay(day))) return t('badDate');
    return day === '' || instantOf(edge, { day, time }) !== null || t('skippedHour');
  }
  const { field, fieldState } = useController({ control: editor.form.control, name: edge, rules: { validate } });
  const error = fieldState.error?.message;
  const part = (name: keyof SaleDate) => ({
    value: field.value[name],
    onChange: ({ target }: { target: HTMLInputElement }) => field.onChange({ ...field.value, [name]: target.value }),
  });

  return (
    <div ref={box} data-fault={error && ''} className="flex flex-col gap-1.5">
      <div className="grid grid-cols-[5fr_4fr] gap-3">
        <TextField type="date" label={t(edge)} {...part('day')} />
        <TextField type="time" label={t('time')} aria-label={t('timeOf', { edge: t(edge) })} {...part('time')} />
      </div>
      <FieldError>{error}</FieldError>
    </div>
  );
}
