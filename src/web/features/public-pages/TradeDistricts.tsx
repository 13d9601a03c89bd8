import { MapPin } from 'lucide-react';
import type { DistrictLink, TradePage } from '../../../contract/api/public-pages/public-pages.ts';
import { cities } from '../../../contract/rules/governorates.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { ChipLinks } from '../../shared/public-pages/ChipLinks.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Section } from '../../ui/Page.tsx';
import { useTradePageTexts } from './texts.ts';

/** Links to the trade's pages in districts: a district's neighbours, or else all of them by governorate. */
export function TradeDistricts({ page: { trade, district, districts } }: { page: TradePage }) {
  const t = useTradePageTexts();
  const format = useFormat();
  if (districts.length === 0) return null;

  const linksTo = (some: DistrictLink[]) => (
    <ChipLinks links={some.map(({ name, slug }) => ({ to: paths.trade(trade.slug, slug), label: name }))} />
  );
  if (district) return <Section title={t('otherDistricts', { trade: trade.name })}>{linksTo(districts)}</Section>;

  const groups = cities
    .map((city) => ({ city, members: districts.filter((one) => one.city === city) }))
    .filter(({ members }) => members.length > 0);
  return (
    <Section title={t('districts', { trade: trade.name })}>
      {groups.map(({ city, members }) => (
        <Disclosure
          key={city}
          icon={MapPin}
          title={format.city(city)}
          summary={format.list(members.map(({ name }) => name))}
        >
          {linksTo(members)}
        </Disclosure>
      ))}
    </Section>
  );
}
