import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { DoneWork } from '../../../contract/api/coming-back/work.ts';
import { withUnbrokenCounts } from '../../../contract/rules/menu/menu-jobs.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { MenuPicture } from '../../shared/menu/MenuPicture.tsx';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Badge } from '../../ui/Badge.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useComingBackTexts } from './texts.ts';

/** A job's picture and its words, which lead to its page. `children` go under the words. */
export function WorkHeading({ work, children }: { work: DoneWork; children: ReactNode }) {
  const t = useComingBackTexts();
  const { requestId, serviceId, description, items, isInspection } = work;
  const trade = useServiceOf()(serviceId);
  return (
    <div className="relative flex gap-3">
      <MenuPicture picture={items[0]?.picture ?? null} serviceId={serviceId} className="size-14" />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-0.5">
        <h2 className="text-base leading-snug">
          <Link to={paths.request(requestId)} className="covers-card line-clamp-3 hover:underline">
            <UserText>{withUnbrokenCounts(description) || trade.name || `#${requestId}`}</UserText>
          </Link>
        </h2>
        {isInspection && <Badge tone="plain">{t('inspection')}</Badge>}
        {children}
      </div>
    </div>
  );
}
