import { Camera } from 'lucide-react';
import type { ManagedPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useApi } from '../../platform/queries.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { ownPortfolioCall } from './calls.ts';
import { usePortfolioLinkTexts } from './link-texts.ts';

/** How many count towards the limit. */
export const countUsed = (photos: ManagedPhoto[]) => photos.filter(({ status }) => status !== 'removed').length;

/** For an approved worker. While the portfolio is empty, it is an invitation. */
export function PortfolioLink({ isOnlyInvitation }: { isOnlyInvitation?: boolean }) {
  const t = usePortfolioLinkTexts();
  const { data: photos } = useApi(...ownPortfolioCall);
  const used = photos && countUsed(photos);
  const isEmpty = used === 0;
  if (isOnlyInvitation && !isEmpty) return null;
  return (
    <LinkRow
      to={paths.portfolio()}
      lead={<Camera size={22} />}
      title={t(isEmpty ? 'invitation' : 'myPortfolio')}
      detail={isEmpty ? t('invitationWhy') : photos && t('used', { used: used ?? 0, most: limits.portfolioPhotos })}
      isHighlighted={isEmpty}
    />
  );
}

/** For a customer. */
export function ConsentsLink() {
  const t = usePortfolioLinkTexts();
  return <LinkRow to={paths.photoConsents} lead={<Camera size={22} />} title={t('homePhotos')} />;
}
