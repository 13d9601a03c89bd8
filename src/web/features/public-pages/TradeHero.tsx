import { ArrowRight, ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import type { TradePage } from '../../../contract/api/public-pages/public-pages.ts';
import { waysToBook } from '../../../contract/rules/menu/ways-to-book.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLogin } from '../../platform/login.ts';
import { useSiteName } from '../../shared/site/site.ts';
import { artOf } from '../../shared/trades/trade-art.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Arch } from '../../ui/pictures/Arch.tsx';
import { useTradePageTexts } from './texts.ts';

export function TradeHero({ page }: { page: TradePage }) {
  const t = useTradePageTexts();
  const format = useFormat();
  const site = useSiteName();
  const canBook = (useLogin()?.role ?? 'Customer') === 'Customer';
  const { trade, district } = page;
  const place = district && format.list([district.name, format.city(district.city)]);
  const title = place ? t('titleIn', { trade: trade.name, place }) : t('title', { trade: trade.name });
  const trail = [
    { to: paths.home, label: site },
    { to: paths.workerDirectory, label: t('services') },
    ...(district ? [{ to: paths.trade(trade.slug), label: trade.name }] : []),
  ];

  return (
    <section className="bg-petrol-700 lattice on-dark">
      <title>{`${title} | ${site}`}</title>
      <div className="page-width grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-3 pb-5 md:pt-4 md:pb-12">
        <nav aria-label={t('trail')} className="col-span-full flex flex-wrap items-center text-sm text-petrol-200">
          {trail.map(({ to, label }) => (
            <Link key={to} to={to} className="flex min-h-12 items-center gap-1 pe-1 hover:text-white">
              {label}
              <ChevronRight size={16} className="mirrored" />
            </Link>
          ))}
        </nav>
        <div className="flex min-w-0 flex-col gap-2 md:gap-4">
          <h1 className="text-2xl font-extrabold md:text-3xl lg:text-hero">{title}</h1>
          <p className="text-petrol-200 max-md:text-sm md:text-xl">{t('lead')}</p>
        </div>
        <Arch {...artOf(trade)} className="h-24 w-21 md:row-span-2 md:h-52 md:w-46" />
        {canBook && <BookingButtons page={page} />}
      </div>
    </section>
  );
}

function BookingButtons({ page }: { page: TradePage }) {
  const t = useTradePageTexts();
  const common = useCommonTexts();
  const ways = waysToBook(page);
  const hasMenu = page.items.length > 0;
  return (
    <div className="flex gap-3 max-md:col-span-full max-md:flex-col md:*:px-8">
      <ButtonLink variant="main" onwardIcon={ArrowRight} to={hasMenu ? ways.menu() : ways.offers}>
        {hasMenu ? t('book') : common('requestWorker')}
      </ButtonLink>
      {hasMenu && (
        <ButtonLink variant="onDark" to={ways.offers}>
          {t('describe')}
        </ButtonLink>
      )}
    </div>
  );
}
