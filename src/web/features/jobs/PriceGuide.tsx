import { Lightbulb } from 'lucide-react';
import type { City } from '../../../contract/rules/governorates.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useApi } from '../../platform/queries.ts';
import { useReputationTexts } from '../../shared/workers/texts.ts';
import { Notice } from '../../ui/Notice.tsx';

const useGuideTexts = defineTexts({
  usualPrice: {
    ar: 'السعر المعتاد {{range}} جنيه، من {{jobs}}',
    en: 'The usual price is {{range}} EGP, from {{jobs}}',
  },
  nationwide: { ar: 'في مصر كلها', en: 'across Egypt' },
  belowUsual: { ar: 'أقل من المعتاد ({{range}})', en: 'Below the usual {{range}}' },
  withinUsual: { ar: 'في حدود المعتاد ({{range}})', en: 'Within the usual {{range}}' },
  aboveUsual: { ar: 'أعلى من المعتاد ({{range}})', en: 'Above the usual {{range}}' },
});

interface Props {
  serviceId: number;
  city: City | undefined;
}

function useGuide({ serviceId, city }: Props) {
  const t = useGuideTexts();
  const reputation = useReputationTexts();
  const guide = useApi(
    'GET /api/price-guide',
    { query: { serviceId, city } },
    { staleTime: 600_000, meta: { isSettled: true } },
  ).data;
  if (!guide) return undefined;
  const [low, high] = [Math.floor(guide.low), Math.ceil(guide.high)];
  const jobs = `${reputation('jobs', { count: guide.sampleSize })}${guide.isNationwide ? ` ${t('nationwide')}` : ''}`;
  return { low, high, jobs, range: `\u2066${[...new Set([low, high])].map(formatPounds).join('–')}\u2069` };
}

/** Nothing without enough jobs to go by. */
export function PriceGuide(props: Props) {
  const t = useGuideTexts();
  const guide = useGuide(props);
  return (
    guide && (
      <Notice tone="waiting" icon={Lightbulb}>
        {t('usualPrice', guide)}
      </Notice>
    )
  );
}

export function AgainstGuide({ price, ...props }: Props & { price: number }) {
  const t = useGuideTexts();
  const guide = useGuide(props);
  if (!guide) return null;
  const place = price < guide.low ? 'belowUsual' : price > guide.high ? 'aboveUsual' : 'withinUsual';
  return <p className="text-xs text-muted">{t(place, guide)}</p>;
}
