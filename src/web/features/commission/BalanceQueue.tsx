import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { usePaged } from '../../platform/queries.ts';
import { useChosenParam, useSearchParam } from '../../platform/search-params.ts';
import { QueueItem, QueueList } from '../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Filter } from '../../ui/forms/Choice.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { useCommissionTexts } from './texts.ts';

const groups = ['owing', 'payable', 'all'] as const;

export function BalanceQueue() {
  const t = useCommissionTexts();
  const shared = useConsoleTexts();
  const format = useFormat();
  const [show, setShow] = useChosenParam('show', groups);
  const [q, setQ] = useSearchParam('q');
  return (
    <>
      <SearchField label={shared('search')} value={q} onSearch={setQ} />
      <Filter
        label={t('show')}
        options={groups.map((value) => ({ value, label: t(value) }))}
        value={show}
        onChange={setShow}
      />
      <QueueList query={usePaged('GET /api/admin/statements', { query: { show, q } })}>
        {({ userId, name, owed, payable, settled }) => (
          <QueueItem
            key={userId}
            to={paths.admin.statements(userId)}
            lead={<Avatar name={name} size="small" />}
            title={name}
            detail={`${t(payable > 0 ? 'toWorker' : 'owed')}: ${format.pounds(payable || owed)}`}
            age={`${t('settled')}: ${format.pounds(settled)}`}
          />
        )}
      </QueueList>
    </>
  );
}
