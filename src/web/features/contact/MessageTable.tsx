import type { ContactMessage } from '../../../contract/api/contact/contact.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { When, Words } from '../../shared/console/table/cells.tsx';
import { Filters, PeriodFilter } from '../../shared/console/table/Filters.tsx';
import { OpenOrClosed, useOpenOrClosed } from '../../shared/console/table/OpenOrClosed.tsx';
import { PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Phone } from '../../ui/Text.tsx';
import { useContactTexts } from './texts.ts';

export function MessageTable() {
  const table = useTableTexts();
  return (
    <>
      <Filters states={<OpenOrClosed />}>
        <PeriodFilter />
      </Filters>
      <PagedTable
        label={useConsoleTexts()('messages')}
        {...useOpenOrClosed('GET /api/admin/contact-messages', 'createdAt')}
        columns={[
          { label: table('name'), sort: 'name', cell: ({ name }) => <bdi>{name}</bdi> },
          { label: table('subject'), onCard: 'line', cell: ({ message }) => <Words>{message}</Words> },
          { label: table('phone'), onCard: 'hidden', cell: ({ phone }) => phone && <Phone>{phone}</Phone> },
          { label: table('date'), sort: 'createdAt', cell: ({ createdAt }) => <When at={createdAt} /> },
          { label: table('state'), cell: (message) => <AnswerState {...message} /> },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.messages(id)}
      />
    </>
  );
}

function AnswerState({ closedAt, answer, delivery }: ContactMessage) {
  const t = useContactTexts();
  const shared = useConsoleTexts();
  if (delivery?.state === 'queued') return <Badge tone="waiting">{t('queuedAnswer')}</Badge>;
  // An open message has an answer only if that answer failed.
  if (answer && !closedAt) return <Badge tone="danger">{t('failedAnswer')}</Badge>;
  return shared(closedAt ? 'closed' : 'open');
}
