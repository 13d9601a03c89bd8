// The controls above a table. Each keeps its value in the URL, where `useRows` reads it.
import clsx from 'clsx';
import { SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { isDay } from '../../../../contract/rules/cairo-time.ts';
import { useChangeSearch, useSearchParam } from '../../../platform/search-params.ts';
import { Count } from '../../../ui/Badge.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { SelectField, TextField } from '../../../ui/forms/Field.tsx';
import { SearchField } from '../../../ui/forms/SearchField.tsx';
import { DistrictField } from '../../places/DistrictField.tsx';
import { useAllServices } from '../../trades/api.ts';
import { useTableTexts } from './texts.ts';

/** The parameters that are in view even while the filters are folded, or that narrow nothing. */
const NOT_FOLDED = ['q', 'show', 'status', 'queue', 'userId', 'sort', 'order', 'page'];

interface Props {
  /** The label of the search box, for a list that has one. */
  search?: string;
  /** The chips that choose the state, which are never folded. */
  states?: ReactNode;
  children?: ReactNode;
}

/** Where there is little room, `children` fold behind a button that counts those in use. */
export function Filters({ search, states, children }: Props) {
  const t = useTableTexts();
  const [params] = useSearchParams();
  const change = useChangeSearch();
  const [isOpen, setOpen] = useState(false);
  const inUse = [...params.keys()].filter((name) => !NOT_FOLDED.includes(name));

  return (
    <div className="@container flex flex-col gap-3">
      {states}
      <div className="flex flex-wrap items-end gap-2">
        {search && (
          <div className="min-w-0 flex-2 @2xl:basis-56 [&_input]:text-ellipsis">
            <SearchField label={search} value={params.get('q') ?? ''} onSearch={(q) => change({ q })} />
          </div>
        )}
        {children && (
          <>
            <Button
              variant="outline"
              icon={SlidersHorizontal}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
              className={clsx('relative px-3! text-sm @2xl:hidden', search ? 'min-h-13' : 'flex-1')}
            >
              <span className={clsx(search && 'sr-only')}>{t('filters')}</span>
              <Count value={inUse.length} className="absolute -end-1 -top-1.5" />
            </Button>
            <div
              className={clsx(
                'w-full flex-wrap items-end gap-2 text-sm *:grow *:basis-36 @2xl:contents @2xl:*:max-w-64',
                isOpen ? 'flex' : 'hidden',
              )}
            >
              {children}
              {inUse.length > 0 && (
                <Button
                  variant="quiet"
                  icon={X}
                  onClick={() => change(Object.fromEntries(inUse.map((name) => [name, ''])))}
                  className="min-h-13 px-2! @2xl:grow-0! @2xl:basis-auto!"
                >
                  {t('clear')}
                </Button>
              )}
            </div>
          </>
        )}
      </div>
    </div>
  );
}

interface SelectFilterProps {
  /** The URL's parameter. */
  name: string;
  label: string;
  options: { value: string | number; label: string }[];
}

/** One of some values, or all of them. */
export function SelectFilter({ name, label, options }: SelectFilterProps) {
  const t = useTableTexts();
  const [value, setValue] = useSearchParam(name);
  return (
    <SelectField label={label} value={value} onChange={({ target }) => setValue(target.value)}>
      <option value="">{t('all')}</option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
}

export function TradeFilter() {
  const options = useAllServices().data?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return <SelectFilter name="serviceId" label={useTableTexts()('trade')} options={options} />;
}

export function DistrictFilter() {
  const t = useTableTexts();
  const [id, setId] = useSearchParam('districtId');
  return (
    <div className="relative min-w-48">
      <DistrictField label={t('district')} value={id} onChange={(district) => setId(String(district.id))} />
      {id && (
        <IconButton
          icon={X}
          label={t('anyDistrict')}
          onClick={() => setId('')}
          className="absolute end-0.5 bottom-0.5 w-10! bg-white hover:bg-sand-100!"
        />
      )}
    </div>
  );
}

/** `date` names the date that it filters by, for a table that shows more than one. */
export function PeriodFilter({ date }: { date?: string }) {
  const t = useTableTexts();
  return (
    <>
      <DayFilter name="from" label={date ? t('fromOf', { date }) : t('from')} />
      <DayFilter name="to" label={t('to')} />
    </>
  );
}

/** A year that is half typed, such as 0020, stays in the field and out of the URL. */
function DayFilter({ name, label }: { name: string; label: string }) {
  const [day, setDay] = useSearchParam(name);
  const [typed, setTyped] = useState({ text: day, over: day });
  if (typed.over !== day) setTyped({ text: day, over: day });

  function type(text: string): void {
    setTyped({ text, over: day });
    if (text === '' || isDay(text)) setDay(text);
  }
  return <TextField type="date" label={label} value={typed.text} onChange={({ target }) => type(target.value)} />;
}
