import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Run, WaitingStop } from '../../../../contract/api/couriers/runs.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { SelectField } from '../../../ui/forms/Field.tsx';
import { Empty, Loaded } from '../../../ui/States.tsx';
import { useStopWords } from '../stop-words.ts';
import { useRunTexts } from './texts.ts';

interface Props {
  run: Run;
  onClose: () => void;
}

export function OrderPicker({ run, onClose }: Props) {
  const t = useRunTexts();
  return (
    <Dialog title={t('addOrders')} isWide onClose={onClose}>
      <Loaded query={useApi('GET /api/admin/runs/waiting', {}, { staleTime: 0 })}>
        {({ stops, hasMore }) =>
          stops.length === 0 ? (
            <Empty title={t('nothingWaits')}>{t('nothingWaitsWhy')}</Empty>
          ) : (
            <>
              {hasMore && <p className="text-sm text-muted">{t('hasMore')}</p>}
              <Choices run={run} stops={stops} onClose={onClose} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

const facets = ['day', 'part', 'district'] as const;
type Facets = Record<(typeof facets)[number], string>;

/** A stop's day, part of day and district, in the words that the filters show. */
function useFacetsOf(): (stop: WaitingStop) => Facets {
  const t = useRunTexts();
  const format = useFormat();
  const slotWords = useSlotWords();
  return ({ door: { deliverySlot, state }, district }) => ({
    day: deliverySlot ? format.weekdayAndDate(deliverySlot.day) : t('noSlot'),
    part: deliverySlot ? slotWords.part(deliverySlot) : t('noSlot'),
    district: format.list([district, format.city(state)]),
  });
}

function Choices({ run, stops, onClose }: Props & { stops: WaitingStop[] }) {
  const t = useRunTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const words = useStopWords();
  const facetsOf = useFacetsOf();
  const [filter, setFilter] = useState<Partial<Facets>>({});
  const [chosenIds, setChosenIds] = useState<number[]>([]);

  const shown = stops.filter((stop) => facets.every((name) => !filter[name] || filter[name] === facetsOf(stop)[name]));
  const chosen = stops.filter(({ id }) => chosenIds.includes(id));
  function choose(some: WaitingStop[], isChosen: boolean): void {
    const ids = some.map(({ id }) => id);
    setChosenIds([...chosenIds.filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])]);
  }

  const body = { orderIds: chosen.flatMap(({ orderIds }) => orderIds) };
  const add = useAction(() => api('POST /api/admin/runs/{id}/orders', { params: { id: run.id }, body }), {
    onDone: onClose,
  });
  const weightKg = addQuantities(run.weightKg, ...chosen.map((stop) => stop.weightKg));
  const cash = addUp(run.cashToCollect, ...chosen.map((stop) => stop.cash));

  return (
    <>
      <div className="grid grid-cols-2 gap-2 max-md:*:last:col-span-2 md:grid-cols-3">
        {facets.map((name) => (
          <SelectField
            key={name}
            label={t(name)}
            value={filter[name] ?? ''}
            onChange={({ target }) => setFilter({ ...filter, [name]: target.value })}
          >
            <option value="">{common('all')}</option>
            {[...new Set(stops.map((stop) => facetsOf(stop)[name]))].map((value) => (
              <option key={value}>{value}</option>
            ))}
          </SelectField>
        ))}
      </div>
      {shown.length === 0 ? (
        <p className="py-4 text-center text-muted">{t('noneMatch')}</p>
      ) : (
        <div className="divide-y">
          <Checkbox
            checked={shown.every((stop) => chosen.includes(stop))}
            onChange={({ target }) => choose(shown, target.checked)}
          >
            <b>{t('chooseAll')}</b>
          </Checkbox>
          {shown.map((stop) => (
            <div key={stop.id}>
              <Checkbox checked={chosen.includes(stop)} onChange={({ target }) => choose([stop], target.checked)}>
                <Waiting stop={stop} district={facetsOf(stop).district} />
              </Checkbox>
            </div>
          ))}
        </div>
      )}
      <SheetFoot>
        <p role="status" className="text-sm font-bold">
          {format.list([
            t('withThem', { cash: format.pounds(cash) }),
            ...(weightKg > 0 ? [words.weight(weightKg)] : []),
          ])}
        </p>
        <Button icon={Plus} disabled={chosen.length === 0} isBusy={add.isPending} onClick={() => add.mutate()}>
          {t('addChosen')} {chosen.length > 0 && `(${chosen.length})`}
        </Button>
      </SheetFoot>
    </>
  );
}

function Waiting({
  stop: { door, orderIds, neededBy, cash, weightKg },
  district,
}: {
  stop: WaitingStop;
  district: string;
}) {
  const t = useRunTexts();
  const format = useFormat();
  const words = useStopWords();
  const slotWords = useSlotWords();
  const visit = neededBy && t('neededBy', { when: format.appointment(neededBy) });
  return (
    <>
      <span className="grid min-w-0 flex-1 gap-x-3 py-2 text-sm md:grid-cols-2">
        <bdi className="justify-self-start font-bold">{door.fullName}</bdi>
        <span>{district}</span>
        <span className="text-muted">{words.orders(orderIds)}</span>
        <span className="text-muted">{door.deliverySlot ? slotWords.whole(door.deliverySlot) : visit}</span>
      </span>
      <span className="flex w-24 flex-none flex-col text-end text-sm">
        <b>{words.cash(cash)}</b>
        {weightKg > 0 && <span className="text-muted">{words.weight(weightKg)}</span>}
      </span>
    </>
  );
}
