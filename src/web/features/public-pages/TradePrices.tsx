import { Link } from 'react-router';
import type { TradePage } from '../../../contract/api/public-pages/public-pages.ts';
import { menuUnits } from '../../../contract/rules/menu/menu-units.ts';
import { waysToBook } from '../../../contract/rules/menu/ways-to-book.ts';
import { useLang } from '../../i18n/language.ts';
import { MenuPicture } from '../../shared/menu/MenuPicture.tsx';
import { Section } from '../../ui/Page.tsx';
import { Money, UserText } from '../../ui/Text.tsx';
import { useTradePageTexts } from './texts.ts';

/** Each item starts a booking with itself chosen. */
export function TradePrices({ page }: { page: TradePage }) {
  const t = useTradePageTexts();
  const lang = useLang();
  const { items, district } = page;
  if (items.length === 0) return null;

  return (
    <Section title={t('prices')}>
      <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
        {items.map(({ id, serviceId, name, picture, includes, price, unit }) => (
          <li key={id} className="relative flex items-center gap-3 card p-3 hover:border-petrol-700">
            <MenuPicture picture={picture} serviceId={serviceId} />
            <div className="min-w-0 flex-1 leading-snug">
              <Link to={waysToBook(page).menu(id)} className="covers-card font-bold">
                <bdi>{name}</bdi>
              </Link>
              {includes && (
                <p className="line-clamp-2 text-xs text-muted">
                  <UserText>{includes}</UserText>
                </p>
              )}
            </div>
            <p className="flex flex-col items-end leading-tight text-petrol-700">
              <Money amount={price} />
              <span className="text-xs text-muted">{menuUnits[unit][lang]}</span>
            </p>
          </li>
        ))}
      </ul>
      {!district && items.some(({ hasCityPrices }) => hasCityPrices) && (
        <p className="text-sm text-muted">{t('pricesVary')}</p>
      )}
    </Section>
  );
}
