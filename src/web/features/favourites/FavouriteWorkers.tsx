import type { ReactNode } from 'react';
import { paths } from '../../../contract/rules/paths.ts';
import { type ItemOf, usePaged } from '../../platform/queries.ts';
import emptyHeart from '../../ui/art/empty-heart.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { useFavouriteTexts } from './texts.ts';

export function FavouriteWorkers({
  children,
}: {
  children: (worker: ItemOf<'GET /api/favourites/workers'>) => ReactNode;
}) {
  const t = useFavouriteTexts();
  const empty = (
    <Empty
      picture={emptyHeart}
      title={t('none')}
      action={<ButtonLink to={paths.workerDirectory}>{t('browse')}</ButtonLink>}
    >
      {t('noneHow')}
    </Empty>
  );
  return (
    <PagedList
      query={usePaged('GET /api/favourites/workers', {})}
      empty={empty}
      shape="h-48 rounded-card"
      className="grid grid-cols-1 gap-3 md:grid-cols-2"
    >
      {children}
    </PagedList>
  );
}
