import { HandCoins, Landmark } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { TransferAccounts } from '../../shared/payments/TransferAccounts.tsx';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { BalanceCard, StatementLines } from './Statement.tsx';
import { useCommissionTexts } from './texts.ts';

const useOwnBalance = () => useApi('GET /api/Account/statement', {});

export function StatementLink() {
  const t = useCommissionTexts();
  const shell = useShellTexts();
  const format = useFormat();
  const balance = useOwnBalance().data;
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
  const t = useCommissionTexts();
  const shell = useShellTexts();
  const contact = (
    <ButtonLink variant="outline" to={paths.contact}>
      {shell('contact')}
    </ButtonLink>
  );
  return (
    <>
      <Loaded query={useOwnBalance()} skeleton={<Skeleton count={1} shape="h-44 rounded-card" />}>
        {({ transferAccounts, ...balance }) => (
          <BalanceCard title={t(balance.payable > 0 ? 'weOwe' : 'youOwe')} balance={balance}>
            {balance.payable > 0 && (
              <Notice tone="success" icon={HandCoins} title={t('howToGet')} actions={contact}>
                {t('getHow')}
              </Notice>
            )}
            {balance.owed > 0 && (
              <Notice tone="info" icon={Landmark} title={t('howToPay')} actions={contact}>
                <TransferAccounts accounts={transferAccounts} />
                {t(transferAccounts.length > 0 ? 'thenTellUs' : 'askUs')}
              </Notice>
            )}
          </BalanceCard>
        )}
      </Loaded>
      <StatementLines query={usePaged('GET /api/Account/statement/lines', {})} />
    </>
  );
}
