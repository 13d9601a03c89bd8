import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useSearchParams } from 'react-router';
import type { Page } from '../../contract/api/shapes.ts';
import { useControlTexts } from '../i18n/controls.ts';
import { ButtonLink } from './Button.tsx';

/** Links to the pages either side, through `?page=`. */
export function Pager({ page, pageSize, total }: Omit<Page<unknown>, 'items'>) {
  const t = useControlTexts();
  const [params] = useSearchParams();
  const pages = Math.ceil(total / pageSize);
  if (pages <= 1 && page === 1) return null;

  function linkTo(number: number) {
    const next = new URLSearchParams(params);
    if (number > 1) next.set('page', String(number));
    else next.delete('page');
    return { to: `?${next.toString()}`, variant: 'tint', onClick: () => scrollTo(0, 0) } as const;
  }

  return (
    <nav aria-label={t('pages')} className="mx-auto grid w-full max-w-md grid-cols-[1fr_auto_1fr] items-center gap-3">
      {page > 1 && (
        <ButtonLink rel="prev" {...linkTo(Math.min(page - 1, pages))}>
          <ChevronLeft size={20} className="mirrored" />
          {t('previous')}
        </ButtonLink>
      )}
      <p className="col-start-2 text-sm text-muted">{page <= pages && t('pageOf', { page, pages })}</p>
      {page < pages && (
        <ButtonLink rel="next" onwardIcon={ChevronRight} {...linkTo(page + 1)}>
          {t('next')}
        </ButtonLink>
      )}
    </nav>
  );
}
