// On an order's page in the console: the runs that it is or was on, and the way to put it on one.
import { Plus, Route } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Order } from '../../../../contract/api/orders/orders.ts';
import { canMoveRun, obstacleToRun } from '../../../../contract/rules/lifecycles/run.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { StopBadge } from '../StopParts.tsx';
import { CourierSheet } from './CourierSheet.tsx';
import { RunBadges } from './RunBadges.tsx';
import { useRunTexts } from './texts.ts';

export function OrderRuns({ order }: { order: Order }) {
  const t = useRunTexts();
  const [sheet, setSheet] = useState<'choose' | 'new'>();
  const params = { id: order.id };
  const runs = useApi('GET /api/admin/orders/{id}/runs', { params }, { refetchInterval: pollInterval }).data;
  // After that, the run's "On the way" or its shortfall would read as this order's.
  const isAwaited = order.status === 'placed' || order.status === 'shipped';
  const close = () => setSheet(undefined);

  return (
    <>
      {runs?.map((run) => (
        <Link
          key={run.id}
          to={paths.admin.runs(run.id)}
          className="flex min-h-12 flex-wrap items-center gap-2 card px-4 py-2 font-bold text-petrol-700 hover:border-petrol-700"
        >
          <Route size={20} />
          {t(run.isCurrent ? 'onRun' : 'wasOnRun', { id: run.id, name: `\u2068${run.courierName}\u2069` })}
          {run.isCurrent && isAwaited && <RunBadges run={run} />}
          {run.missReason && order.status !== 'delivered' && <StopBadge state="missed" missReason={run.missReason} />}
        </Link>
      ))}
      {runs?.every(({ isCurrent }) => !isCurrent) && !obstacleToRun(order) && (
        <Button variant="outline" icon={Route} onClick={() => setSheet('choose')}>
          {t('putOnRun')}
        </Button>
      )}
      {sheet === 'choose' && <RunChoices order={order} onNew={() => setSheet('new')} onClose={close} />}
      {sheet === 'new' && (
        <CourierSheet start={{ orderIds: [order.id], day: order.deliverySlot?.day }} onClose={close} />
      )}
    </>
  );
}

function RunChoices({ order, onNew, onClose }: { order: Order; onNew: () => void; onClose: () => void }) {
  const t = useRunTexts();
  const format = useFormat();
  const add = useAction(
    (id: number) => api('POST /api/admin/runs/{id}/orders', { params: { id }, body: { orderIds: [order.id] } }),
    { done: t('done'), onDone: onClose },
  );
  return (
    <Dialog title={t('putOnRun')} onClose={onClose}>
      <Loaded query={useApi('GET /api/admin/runs', { query: { pageSize: 100 } }, { staleTime: 0 })}>
        {({ items }) =>
          items
            .filter((run) => canMoveRun('add', run))
            .map(({ id, courierName, day, stopCount }) => (
              <Button
                key={id}
                variant="tint"
                isBusy={add.isPending && add.variables === id}
                onClick={() => add.mutate(id)}
              >
                {format.list([`\u2068${courierName}\u2069`, format.day(day), t('stopCount', { count: stopCount })])}
              </Button>
            ))
        }
      </Loaded>
      <Button icon={Plus} onClick={onNew}>
        {t('newRun')}
      </Button>
    </Dialog>
  );
}
