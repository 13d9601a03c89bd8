// Each control keeps its value in the URL.
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { addDays, cairoDay, isDay } from '../../../../contract/rules/cairo-time.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useChangeSearch } from '../../../platform/search-params.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { CityField } from '../../../ui/forms/Field.tsx';
import { useBoardFilter } from './api.ts';
import { useBoardTexts } from './texts.ts';

const boxed = 'border border-field! bg-white text-ink!';

export function DayButtons() {
  const t = useBoardTexts();
  const change = useChangeSearch();
  const today = cairoDay(useNow());
  const { day = today } = useBoardFilter();
  // Today is the absence of a day, so a board that is left open follows the clock past midnight.
  const goTo = (other: string) => isDay(other) && change({ day: other === today ? '' : other });
  const arrow = { className: boxed, iconClassName: 'mirrored' };

  return (
    <div className="flex gap-1.5">
      <IconButton icon={ChevronLeft} label={t('dayBefore')} onClick={() => goTo(addDays(day, -1))} {...arrow} />
      <Button variant="quiet" className={`${boxed} flex-1 px-3! text-sm`} onClick={() => goTo(today)}>
        {t('today')}
      </Button>
      <IconButton icon={ChevronRight} label={t('dayAfter')} onClick={() => goTo(addDays(day, 1))} {...arrow} />
      <div className={`${boxed} relative grid size-12 place-items-center rounded-control has-focus-visible:focus-ring`}>
        <CalendarDays size={20} />
        <input
          type="date"
          aria-label={t('pickDay')}
          title={t('pickDay')}
          value={day}
          onChange={({ target }) => goTo(target.value)}
          onClick={({ currentTarget }) => 'showPicker' in currentTarget && currentTarget.showPicker()}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </div>
    </div>
  );
}

export function TradeAndCity() {
  const t = useBoardTexts();
  const change = useChangeSearch();
  const { serviceId, city } = useBoardFilter();
  const trades = useServices().data?.map(({ id, name }) => ({ value: String(id), label: name })) ?? [];
  return (
    <div className="flex gap-2 max-md:flex-col md:items-start">
      <div className="min-w-0 flex-1">
        <Filter
          label={t('trade')}
          options={[{ value: '', label: t('all') }, ...trades]}
          value={String(serviceId ?? '')}
          onChange={(id) => change({ serviceId: id })}
          className="-m-1 flex! [scrollbar-width:thin] gap-1.5! overflow-x-auto p-1 *:flex-auto *:whitespace-nowrap max-md:*:px-3 lg:flex-wrap lg:*:max-w-52 lg:*:min-w-fit"
        />
      </div>
      <CityField
        isLabelHidden
        emptyLabel={t('everyCity')}
        value={city ?? ''}
        onChange={({ target }) => change({ city: target.value })}
        className="text-sm font-bold md:w-40 [&_select]:min-h-12 [&_svg]:top-3.5"
      />
    </div>
  );
}
