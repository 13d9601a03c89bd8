import { Pencil, Plus, Printer, Trash2, Truck } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { canMoveRun } from '../../../../contract/rules/lifecycles/run.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { useRun } from './api.ts';
import { CashCheck } from './CashCheck.tsx';
import { CourierLink } from './CourierLink.tsx';
import { CourierSheet } from './CourierSheet.tsx';
import { isReadyToGo, Obstacles } from './Obstacles.tsx';
import { OrderPicker } from './OrderPicker.tsx';
import { RunBadges } from './RunBadges.tsx';
import { RunFigures } from './RunFigures.tsx';
import { RunStops } from './RunStops.tsx';
import { useRunTexts } from './texts.ts';

export function RunReview({ id }: { id: string }) {
  const t = useRunTexts();
  const format = useFormat();
  return (
    <Loaded query={useRun(id)}>
      {(run) => (
        <>
          <DetailHeader back={paths.admin.runs()} title={run.courierName} badge={<RunBadges run={run} />}>
            {format.list([t('run', { id }), format.weekdayAndDate(run.day), ''])}
            <a href={`tel:${run.courierPhone}`} className="whitespace-nowrap text-petrol-700 underline">
              <Phone>{run.courierPhone}</Phone>
            </a>
          </DetailHeader>
          <RunFigures run={run} />
          <Obstacles run={run} />
          <CashCheck run={run} />
          <Buttons run={run} />
          {canMoveRun('replaceLink', run) && <CourierLink run={run} />}
          {run.stops.length > 0 && <RunStops run={run} />}
          {canMoveRun('discard', run) && <Discard run={run} />}
        </>
      )}
    </Loaded>
  );
}

function Buttons({ run }: { run: Run }) {
  const t = useRunTexts();
  const isEmpty = run.stops.length === 0;
  const body = { expectedOrderIds: run.stops.flatMap(({ orders }) => orders.map(({ id }) => id)) };
  const send = () =>
    sendOnce(`send-run:${run.id}`, (idempotencyKey) =>
      api('POST /api/admin/runs/{id}/send', { params: { id: run.id }, body }, { idempotencyKey }),
    );

  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      {canMoveRun('send', run) && isReadyToGo(run) && (
        <Opens variant="main" icon={Truck} label={t('send')} className="max-md:w-full">
          {(close) => (
            <ConfirmSheet
              title={t('send')}
              note={t('sendNote')}
              confirm={t('send')}
              done={t('done')}
              run={send}
              onClose={close}
            />
          )}
        </Opens>
      )}
      {canMoveRun('add', run) && (
        <Opens variant={isEmpty ? 'main' : 'tint'} icon={Plus} label={t('addOrders')}>
          {(close) => <OrderPicker run={run} onClose={close} />}
        </Opens>
      )}
      {!isEmpty && (
        <ButtonLink variant="tint" icon={Printer} to={paths.admin.runSheet(run.id)}>
          {t('sheet')}
        </ButtonLink>
      )}
      {canMoveRun('change', run) && (
        <Opens variant="tint" icon={Pencil} label={t('change')}>
          {(close) => <CourierSheet run={run} onClose={close} />}
        </Opens>
      )}
    </div>
  );
}

function Discard({ run: { id } }: { run: Run }) {
  const t = useRunTexts();
  const navigate = useNavigate();
  async function discard(): Promise<void> {
    await api('DELETE /api/admin/runs/{id}', { params: { id } });
    await navigate(paths.admin.runs(), { replace: true });
  }
  return (
    <Opens variant="quietDanger" icon={Trash2} label={t('discard')} className="self-start">
      {(close) => (
        <ConfirmSheet
          title={t('discard')}
          note={t('discardNote')}
          confirm={t('discard')}
          isDangerous
          done={t('done')}
          run={discard}
          onClose={close}
        />
      )}
    </Opens>
  );
}
