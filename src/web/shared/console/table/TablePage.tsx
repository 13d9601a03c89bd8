import clsx from 'clsx';
import { Maximize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconLink } from '../../../ui/IconLink.tsx';
import { useInList } from './params.ts';
import { useTableTexts } from './texts.ts';

interface Props {
  title: string;
  subtitle?: string;
  /** The list's own path, where closing the open row leads. */
  path: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** The open row. */
  detail?: ReactNode;
  children: ReactNode;
}

/**
 * A table that fills the page. While a row is open, the table narrows to a column beside it, so that the next row is one
 * click away. Narrow screens show only one of the two.
 */
export function TablePage({ title, subtitle, path, actions, detail, children }: Props) {
  const t = useTableTexts();
  const inList = useInList();
  return (
    <div className={clsx('grid flex-1 grid-cols-1', detail && 'lg:grid-cols-[19rem_minmax(0,1fr)]')}>
      <title>{title}</title>
      <div
        className={clsx(
          'flex flex-col gap-3 p-4',
          detail ? 'sticky top-0 max-h-dvh overflow-y-auto border-e bg-white *:flex-none max-lg:hidden' : 'lg:px-6',
        )}
      >
        <div className="flex min-h-12 flex-wrap items-center gap-2">
          <h1 className={clsx('flex-1 text-2xl', !detail && 'whitespace-nowrap')}>{title}</h1>
          {detail && <IconLink to={inList(path)} icon={Maximize2} label={t('wholeTable')} />}
          {actions && <div className={clsx('flex flex-wrap gap-2 text-sm *:grow', detail && 'w-full')}>{actions}</div>}
        </div>
        {subtitle && <p className="-mt-1 text-sm text-muted">{subtitle}</p>}
        {children}
      </div>
      {detail && <div className="flex flex-col gap-4 p-4 lg:p-6">{detail}</div>}
    </div>
  );
}
