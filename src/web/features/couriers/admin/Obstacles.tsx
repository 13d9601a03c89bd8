// What has happened to a planned run's orders or stock, and keeps it from going out.
import { Plus } from 'lucide-react';
import { Link } from 'react-router';
import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useStopWords } from '../stop-words.ts';
import { useRunTexts } from './texts.ts';

function obstaclesOf({ stops, leftBehind, load }: Run) {
  return {
    blocked: stops.flatMap(({ orders }) => orders.filter(({ obstacle }) => obstacle).map(({ id }) => id)),
    leftBehind,
    short: load.filter(({ shortBy }) => shortBy > 0),
  };
}

export function isReadyToGo(run: Run): boolean {
  return run.stops.length > 0 && Object.values(obstaclesOf(run)).every(({ length }) => length === 0);
}

export function Obstacles({ run }: { run: Run }) {
  const t = useRunTexts();
  const words = useStopWords();
  const { blocked, leftBehind, short } = obstaclesOf(run);
  const add = useAction(() =>
    api('POST /api/admin/runs/{id}/orders', { params: { id: run.id }, body: { orderIds: leftBehind } }),
  );
  const addButton = (
    <Button icon={Plus} isBusy={add.isPending} onClick={() => add.mutate()}>
      {t('addChosen')}
    </Button>
  );

  return (
    <>
      {blocked.length > 0 && <Notice tone="danger" title={t('cannotGo', { orders: words.orders(blocked) })} />}
      {leftBehind.length > 0 && (
        <Notice tone="waiting" title={t('leftBehind', { orders: words.orders(leftBehind) })} actions={addButton} />
      )}
      {short.length > 0 && (
        <Notice tone="danger" title={t('shelfShort')}>
          {short.map((line) => (
            <p key={line.productId} className="py-1">
              <Link to={paths.admin.products(line.productId)} className="font-bold underline">
                <bdi>{line.name}</bdi>
              </Link>
              : {t('shortBy', { quantity: formatQuantity(line.shortBy, line) })}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
