import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { Money } from '../../../ui/Text.tsx';
import { useRequestTexts } from '../texts.ts';
import { hasNoBudget } from './wording.ts';

export function RequestPrice({ request, className }: { request: RequestSummary; className?: string }) {
  const t = useRequestTexts();
  if (hasNoBudget(request)) return <span className="flex-none text-xs text-muted">{t('noBudget')}</span>;
  return <Money amount={request.price} className={className} />;
}
