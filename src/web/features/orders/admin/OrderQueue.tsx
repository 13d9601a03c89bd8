import { Download } from 'lucide-react';
import { orderQueues } from '../../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { textsOf } from '../../../../contract/rules/shop/order-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { download } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useChosenParam, useSearchParam } from '../../../platform/search-params.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { QueueItem, QueueList } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { SearchField } from '../../../ui/forms/SearchField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { useQueueCounts } from '../api.ts';
import { useDueWords } from '../slots/due-words.ts';
import { useOrderAdminTexts } from './texts.ts';

export function OrderQueue() {
  const t = useOrderAdminTexts();
  const orderTexts = useOrderTexts();
  const consoleTexts = useConsoleTexts();
  const format = useFormat();
  const lang = useLang();
  const dueWords = useDueWords();
  const counts: Partial<Record<string, number>> = useQueueCounts() ?? {};
  const [chosen, setQueue] = useChosenParam('queue', orderQueues);
  const [q, setQ] = useSearchParam('q');
  // A search covers every queue, since the admin wants one order and may not know which queue it is in.
  const queue = q ? 'all' : chosen;
  const orders = usePaged('GET /api/admin/orders', { query: { queue, q } }, { refetchInterval: pollInterval });
  const options = orderQueues.map((value) => ({ value, label: t(value), count: counts[value] }));

  return (
    <>
      <SearchField label={t('search')} value={q} onSearch={setQ} />
      {!q && <Filter label={t('queue')} options={options} value={queue} onChange={setQueue} className="grid-cols-3" />}
      <div className="-my-2 flex items-center justify-between text-xs text-muted">
        {queue === 'toShip' ? t('urgentFirst') : consoleTexts(queue === 'all' ? 'newestFirst' : 'oldestFirst')}
        <Opens variant="quiet" icon={Download} label={t('export')} className="-me-2 px-2! text-sm">
          {(close) => <ExportSheet onClose={close} />}
        </Opens>
      </div>
      <QueueList query={orders}>
        {({
          id,
          isPickUp,
          travelsWith,
          products,
          fullName,
          state,
          total,
          status,
          neededBy,
          createdAt,
          deliverySlot,
          note,
        }) => (
          <QueueItem
            key={id}
            to={paths.admin.orders(id)}
            lead={<ProductPhoto url={products[0]?.image} sizes="44px" className="size-11" />}
            title={format.list([orderTexts('number', { id }), format.pounds(total)])}
            detail={format.list([
              fullName,
              isPickUp ? t('pickUp') : travelsWith ? t('travelsWith', { id: travelsWith }) : format.city(state),
              ...(note ? [note] : []),
            ])}
            age={
              dueWords({ deliverySlot, neededBy, status }) ||
              format.list([textsOf({ isPickUp })[status][lang], format.ago(createdAt)])
            }
          />
        )}
      </QueueList>
    </>
  );
}

function ExportSheet({ onClose }: { onClose: () => void }) {
  const t = useOrderAdminTexts();
  const { field, props, failure, isPending } = useApiForm({
    initial: { from: '', to: '' },
    send: (query) => download('GET /api/admin/orders/export', { query }),
    onDone: onClose,
  });
  return (
    <Dialog title={t('exportTitle')} onClose={onClose}>
      <Form {...props}>
        <div className="grid grid-cols-2 gap-3">
          <TextField type="date" label={t('from')} isOptional {...field('from')} />
          <TextField type="date" label={t('to')} isOptional {...field('to')} />
        </div>
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Download} isBusy={isPending}>
          {t('export')}
        </Button>
      </Form>
    </Dialog>
  );
}
