import { ArrowRight, ClipboardList, Heart, ShoppingBag, Star, User, Users } from 'lucide-react';
import { Link } from 'react-router';
import { firstName } from '../../../../contract/rules/input.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { useProfile } from '../../../features/accounts/api.ts';
import { NumberInvitation } from '../../../features/accounts/security/NumberInvitation.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { MoneyLeft } from '../../../features/jobs/payments/MoneyLeft.tsx';
import { Bell } from '../../../features/notifications/Bell.tsx';
import { OrderHistory } from '../../../features/orders/OrderHistory.tsx';
import { CustomerAgenda, useCustomerAgenda } from '../../../features/requests/agenda/CustomerAgenda.tsx';
import { RequestHistory } from '../../../features/requests/lists/RequestHistory.tsx';
import { OwnReviews } from '../../../features/reviews/ReviewLists.tsx';
import { useCommonTexts } from '../../../i18n/common.ts';
import { later } from '../../../platform/later.tsx';
import { useChosenParam } from '../../../platform/search-params.ts';
import { useFeaturedItems } from '../../../shared/menu/api.ts';
import { MenuTiles } from '../../../shared/menu/MenuTiles.tsx';
import { SearchBox } from '../../../shared/menu/SearchBox.tsx';
import { BigJobLink } from '../../../shared/quotes/BigJobLink.tsx';
import { useSiteName } from '../../../shared/site/site.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { artOf } from '../../../shared/trades/trade-art.ts';
import { UrgentButton } from '../../../shared/urgent/UrgentButton.tsx';
import { Banner } from '../../../ui/Banner.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Arch } from '../../../ui/pictures/Arch.tsx';
import { revealLinkedTab } from '../../../ui/reveal-tabs.ts';
import { AfterFirstRead, Loaded, Skeleton } from '../../../ui/States.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { FavouriteCards } from './FavouriteWorkers.tsx';

const tabNames = ['requests', 'orders', 'ratings', 'favourites', 'details'] as const;
const icons = { requests: ClipboardList, orders: ShoppingBag, ratings: Star, favourites: Heart, details: User };
const panels = {
  requests: RequestHistory,
  orders: OrderHistory,
  ratings: OwnReviews,
  favourites: FavouriteCards,
  details: later(async () => (await import('../../../features/accounts/ProfileForm.tsx')).ProfileForm),
};

export default function CustomerHome() {
  const t = useAccountTexts();
  const { data: profile } = useProfile();
  const agenda = useCustomerAgenda();
  const featured = useFeaturedItems();

  return (
    <>
      <title>{useSiteName()}</title>
      <Banner
        greeting={profile ? t('hello', { name: firstName(profile.name) }) : t('welcome')}
        person={profile}
        detail={t('helloDetail')}
        corner={<Bell isOnDark />}
      >
        <SearchBox />
      </Banner>
      <AfterFirstRead of={[agenda]}>
        <div className="page-width grid grid-cols-1 items-start gap-4 py-4 md:grid-cols-2 md:gap-8 md:py-8 lg:grid-cols-[28rem_minmax(0,1fr)]">
          <div className="flex flex-col gap-3">
            <Loaded query={agenda} skeleton={null}>
              {(loaded) => <CustomerAgenda agenda={loaded} />}
            </Loaded>
            <MoneyLeft />
            <UrgentButton />
            <AfterFirstRead of={[featured]} className="pt-3">
              <MenuTiles />
              <AskForOffers />
            </AfterFirstRead>
          </div>
          <div ref={revealLinkedTab}>
            <Profile />
          </div>
        </div>
      </AfterFirstRead>
    </>
  );
}

function Profile() {
  const t = useAccountTexts();
  const [tab, setTab] = useChosenParam('tab', tabNames);
  const Panel = panels[tab];
  return (
    <Section title={t('myProfile')}>
      <Tabs
        label={t('myProfile')}
        tabs={tabNames.map((value) => ({ value, label: t(`${value}Tab`), icon: icons[value] }))}
        value={tab}
        onChange={setTab}
      />
      <Panel />
      <NumberInvitation />
    </Section>
  );
}

function AskForOffers() {
  const t = useAccountTexts();
  const common = useCommonTexts();
  return (
    <Section title={t('askForOffers')} className="mt-2">
      <TradeShortcuts />
      <div className="flex flex-wrap gap-2">
        <ButtonLink onwardIcon={ArrowRight} to={paths.newRequest} className="flex-auto px-2!">
          {common('requestWorker')}
        </ButtonLink>
        <ButtonLink variant="tint" icon={Users} to={paths.workerDirectory} className="flex-auto px-2!">
          {t('browseWorkers')}
        </ButtonLink>
      </div>
      <BigJobLink form={paths.newRequest} />
    </Section>
  );
}

function TradeShortcuts() {
  const common = useCommonTexts();
  const layout = 'grid grid-cols-3 gap-3';
  return (
    <Loaded
      query={useServices()}
      failed={common('servicesFailed')}
      skeleton={<Skeleton count={6} shape="mb-6 h-19 rounded-t-full" className={layout} />}
    >
      {(services) => (
        <ul className={layout}>
          {services.map((service) => (
            <li key={service.id}>
              <Link
                to={withQuery(paths.newRequest, { service: service.slug })}
                className="flex flex-col gap-1 rounded-card text-center text-sm leading-snug font-bold"
              >
                <Arch {...artOf(service)} className="h-19 lg:h-24" />
                {service.name}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}
