import { Check, HandCoins, Landmark } from 'lucide-react';
import { addUp } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import type { Reply } from '../../../platform/endpoints.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { TransferAccounts } from '../../../shared/payments/TransferAccounts.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { ownStatementCall } from '../calls.ts';
import { BalanceCard, StatementLines } from '../Statement.tsx';
import { useCommissionTexts } from '../texts.ts';
import { DebtNotice } from './DebtNotice.tsx';
import { OwnReceipt } from './OwnReceipt.tsx';

const PaidSheet = laterSheet(async () => (await import('./PaidSheet.tsx')).PaidSheet);

export function StatementLink() {
  const t = useCommissionTexts();
  const shell = useShellTexts();
  const format = useFormat();
  const balance = useApi(...ownStatementCall).data;
  const amount = balance?.payable || balance?.owed;
  const detail = amount
    ? t(balance.payable > 0 ? 'weOweAmount' : 'youOweAmount', { amount: format.pounds(amount) })
    : t('clear');
  return (
    <LinkRow
      to={paths.statement}
      lead={<HandCoins size={24} />}
      title={shell('statement')}
      detail={balance ? detail : '…'}
      isHighlighted={Boolean(amount)}
    />
  );
}

export function OwnStatement() {
  return (
    <>
      <Loaded query={useApi(...ownStatementCall)} skeleton={<Skeleton count={1} shape="h-44 rounded-card" />}>
        {(statement) => <OwnBalance statement={statement} />}
      </Loaded>
      <StatementLines query={usePaged('GET /api/Account/statement/lines', {})} linkOf={paths.request} />
    </>
  );
}

function OwnBalance({ statement }: { statement: Reply<'GET /api/Account/statement'> }) {
  const t = useCommissionTexts();
  const shell = useShellTexts();
  const { owed, awaited, payable, receipts, transferAccounts } = statement;
  const left = addUp(owed, -awaited);
  const contact = (
    <ButtonLink variant="outline" to={paths.contact}>
      {shell('contact')}
    </ButtonLink>
  );
  const hasAccounts = transferAccounts.length > 0;

  return (
    <>
      <DebtNotice statement={statement} />
      <BalanceCard title={t(payable > 0 ? 'weOwe' : 'youOwe')} statement={statement}>
        {payable > 0 && (
          <Notice tone="success" icon={HandCoins} title={t('howToGet')} actions={contact}>
            {t('getHow')}
          </Notice>
        )}
        {receipts.map((receipt) => (
          <OwnReceipt key={receipt.id} receipt={receipt} />
        ))}
        {left > 0 && (
          <>
            <Notice tone="info" icon={Landmark} title={t('howToPay')} actions={!hasAccounts && contact}>
              <TransferAccounts accounts={transferAccounts} />
              {t(hasAccounts ? 'thenTellUs' : 'askUs')}
            </Notice>
            <Opens variant="main" icon={Check} label={t('iHavePaid')}>
              {(close) => <PaidSheet left={left} onClose={close} />}
            </Opens>
          </>
        )}
      </BalanceCard>
    </>
  );
}
