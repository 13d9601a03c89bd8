import { ArrowDown, ArrowUp, CalendarX, MapPin, PackageCheck, Route, Undo2, Warehouse, X } from 'lucide-react';
import { Link } from 'react-router';
import type { Run, RunOrder, Stop } from '../../../../contract/api/couriers/runs.ts';
import { canMoveRun, isUnsettled } from '../../../../contract/rules/lifecycles/run.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { inDrivingOrder } from '../../../../contract/rules/shop/delivery/stop-order.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { remember } from '../../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { useStopWords } from '../stop-words.ts';
import { DoorFacts, GoodsList, StopBadge, StopNumber } from '../StopParts.tsx';
import { useRunTexts } from './texts.ts';

export function RunStops({ run }: { run: Run }) {
  const t = useRunTexts();
  const { stops } = run;
  const params = { id: String(run.id) };
  const reorder = useAction(
    (ordered: Stop[]) =>
      api('PUT /api/admin/runs/{id}/stops', { params, body: { stopIds: ordered.map(({ id }) => id) } }),
    { onDone: (changed) => remember('GET /api/admin/runs/{id}', { params }, changed) },
  );
  const canReorder = canMoveRun('reorder', run) && stops.length > 1;

  function arrow(stop: Stop, to: number, direction: 'earlier' | 'later') {
    return (
      <IconButton
        icon={direction === 'earlier' ? ArrowUp : ArrowDown}
        label={t(direction, { name: stop.door.fullName })}
        disabled={!stops[to]}
        onClick={() => reorder.mutate(stops.filter((other) => other !== stop).toSpliced(to, 0, stop))}
        className="text-petrol-700 disabled:invisible"
      />
    );
  }
  const sortButton = canReorder && run.status === 'planned' && (
    <Button
      variant="quiet"
      icon={Route}
      onClick={() => reorder.mutate(inDrivingOrder(stops))}
      className="px-2! text-sm"
    >
      {t('sort')}
    </Button>
  );

  return (
    <Section title={t('stops')} aside={sortButton}>
      <ol className="flex flex-col gap-3">
        {stops.map((stop, index) => (
          <li key={stop.id} className="flex gap-2 card p-3">
            <div className="flex w-12 flex-none flex-col items-center">
              <StopNumber>{index + 1}</StopNumber>
              {canReorder && isUnsettled(stop) && arrow(stop, index - 1, 'earlier')}
              {canReorder && isUnsettled(stop) && arrow(stop, index + 1, 'later')}
            </div>
            <StopDetails run={run} stop={stop} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

function StopDetails({ run, stop }: { run: Run; stop: Stop }) {
  const t = useRunTexts();
  const format = useFormat();
  const words = useStopWords();
  const { door, state, cash, weightKg, answeredAt } = stop;
  const isPlanned = run.status === 'planned';
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="text-base">
          <bdi>{door.fullName}</bdi>
        </h3>
        {door.phone && (
          <a href={`tel:${door.phone}`} className="text-sm text-petrol-700 underline">
            <Phone>{door.phone}</Phone>
          </a>
        )}
        {!isPlanned && <StopBadge {...stop} />}
        {answeredAt && <span className="text-xs text-muted">{format.timeOrDay(answeredAt)}</span>}
        {isPlanned && door.deliverySlot && door.deliverySlot.day !== run.day && (
          <Badge tone="waiting" icon={CalendarX}>
            {t('otherDay')}
          </Badge>
        )}
        <span className="flex items-baseline gap-3 md:ms-auto">
          {weightKg > 0 && <span className="text-sm text-muted">{words.weight(weightKg)}</span>}
          {(isUnsettled(stop) || state === 'delivered') && <b>{words.cash(cash)}</b>}
        </span>
      </div>
      <div className="grid grid-cols-1 gap-3 text-sm md:grid-cols-2">
        <DoorFacts door={door} />
        <div className="flex flex-col gap-2">
          {stop.orders.map((order) => (
            <StopOrder key={order.id} run={run} stop={stop} order={order} />
          ))}
        </div>
      </div>
      {canMoveRun('settle', run) && <Settling run={run} stop={stop} />}
    </div>
  );
}

function StopOrder({ run, stop, order }: { run: Run; stop: Stop; order: RunOrder }) {
  const t = useRunTexts();
  const words = useStopWords();
  const { id, state, obstacle, isReaddressed, products } = order;
  const remove = useAction(() =>
    api('DELETE /api/admin/runs/{id}/orders/{orderId}', { params: { id: run.id, orderId: id } }),
  );
  return (
    <div className="flex flex-col gap-1 rounded-control bg-sand-50 p-2">
      <div className="flex flex-wrap items-center gap-x-2">
        <Link to={paths.admin.orders(id)} className="font-bold text-petrol-700 underline">
          {words.orders([id])}
        </Link>
        {obstacle && <Badge tone="danger">{t(`obstacle.${obstacle}`)}</Badge>}
        {!obstacle && state !== stop.state && <StopBadge state={state} missReason={null} />}
        {canMoveRun('remove', run) && (
          <Button
            variant="quietDanger"
            icon={X}
            isBusy={remove.isPending}
            onClick={() => remove.mutate()}
            className="-my-2 ms-auto px-2!"
          >
            {t('takeOff')}
          </Button>
        )}
      </div>
      {isReaddressed && (
        <Badge tone="waiting" icon={MapPin}>
          {t('readdressed')}
        </Badge>
      )}
      <GoodsList products={products} />
    </div>
  );
}

function Settling({ run, stop }: { run: Run; stop: Stop }) {
  const t = useRunTexts();
  const format = useFormat();
  const input = { params: { id: run.id, stopId: stop.id }, body: {} };
  const moves = {
    deliver: {
      icon: PackageCheck,
      note: stop.cash > 0 ? t('deliverCash', { amount: format.pounds(stop.cash) }) : undefined,
      run: () => api('POST /api/admin/runs/{id}/stops/{stopId}/deliver', input),
    },
    bringBack: {
      icon: Warehouse,
      note: t('bringBackNote'),
      run: () => api('POST /api/admin/runs/{id}/stops/{stopId}/bring-back', input),
    },
    undo: { icon: Undo2, note: t('undoNote'), run: () => api('POST /api/admin/runs/{id}/stops/{stopId}/undo', input) },
  };
  const buttonFor = (name: keyof typeof moves) => (
    <Opens
      variant={name === 'undo' ? 'quiet' : 'tint'}
      icon={moves[name].icon}
      label={t(name)}
      className="px-3! text-sm"
    >
      {(close) => (
        <ConfirmSheet
          {...moves[name]}
          title={`${t(name)}: \u2068${stop.door.fullName}\u2069`}
          confirm={t(name)}
          done={t('done')}
          onClose={close}
        />
      )}
    </Opens>
  );

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {isUnsettled(stop) && buttonFor('deliver')}
      {isUnsettled(stop) && buttonFor('bringBack')}
      {stop.state === 'delivered' && buttonFor('undo')}
    </div>
  );
}
