import { paths } from '../../../contract/rules/paths.ts';
import { useServices } from '../../shared/trades/api.ts';
import { artOf } from '../../shared/trades/trade-art.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useTradePageTexts } from './texts.ts';

/** A link may outlive its trade, or the last worker who went to its district. */
export function NoTradePage({ tradeSlug }: { tradeSlug: string }) {
  const t = useTradePageTexts();
  return (
    <Page title={t('services')} back={paths.workerDirectory}>
      <Loaded query={useServices()}>
        {(trades) => {
          const trade = trades.find(({ slug }) => slug === tradeSlug.toLowerCase());
          return trade ? (
            <Empty
              picture={artOf(trade).picture}
              title={t('notHere', { trade: trade.name })}
              action={<ButtonLink to={paths.trade(trade.slug)}>{t('seeDistricts')}</ButtonLink>}
            />
          ) : (
            <Empty
              title={t('noTrade')}
              action={<ButtonLink to={paths.workerDirectory}>{t('otherTrades')}</ButtonLink>}
            />
          );
        }}
      </Loaded>
    </Page>
  );
}
