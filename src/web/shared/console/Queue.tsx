import clsx from 'clsx';
import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { BackButton } from '../../ui/Page.tsx';
import { Empty, PagedList, type PagedProps } from '../../ui/States.tsx';
import { useInList } from './table/params.ts';
import { useConsoleTexts } from './texts.ts';

/** A list beside the chosen item. Narrow screens show only one of the two. */
export function Queue({ title, detail, children }: { title: string; detail: ReactNode; children: ReactNode }) {
  const t = useConsoleTexts();
  return (
    <div className="grid flex-1 grid-cols-1 lg:grid-cols-[19rem_minmax(0,1fr)]">
      <title>{title}</title>
      <div className={clsx('flex flex-col gap-3 bg-white p-4 lg:border-e lg:pt-6', detail && 'max-lg:hidden')}>
        <h1 className="text-2xl">{title}</h1>
        {children}
      </div>
      <div className={clsx('flex flex-col gap-4 p-4 lg:p-6', !detail && 'max-lg:hidden lg:pt-32')}>
        {detail || <Empty title={t('pickOne')} />}
      </div>
    </div>
  );
}

export function QueueList<Item>(props: Pick<PagedProps<Item>, 'query' | 'children'>) {
  const t = useConsoleTexts();
  return (
    <PagedList
      shape="h-20 rounded-control"
      className="grid grid-cols-1 gap-1"
      empty={<Empty title={t('queueEmpty')} />}
      {...props}
    />
  );
}

export function QueueItem({
  to,
  lead,
  title,
  detail,
  age,
}: {
  to: string;
  lead: ReactNode;
  title: string;
  detail: string;
  age: ReactNode;
}) {
  const { search } = useLocation();
  return (
    <li>
      <NavLink
        to={to + search}
        className={({ isActive }) =>
          clsx(
            'flex items-center gap-3 rounded-control p-3',
            isActive ? 'bg-petrol-100 inset-ring-2 inset-ring-petrol-700' : 'hover:bg-sand-50',
          )
        }
      >
        {lead}
        <span className="min-w-0 flex-1">
          <span className="block font-bold wrap-anywhere">{title}</span>
          <span className="block truncate text-xs text-muted">{detail}</span>
          <span className="block text-xs text-muted">{age}</span>
        </span>
      </NavLink>
    </li>
  );
}

export function DetailHeader({
  back,
  lead,
  title,
  badge,
  children,
}: {
  back: string;
  lead?: ReactNode;
  title: string;
  badge?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="flex items-center gap-3">
      <div className="-me-2 lg:hidden">
        <BackButton fallback={useInList()(back)} />
      </div>
      {lead && <div className="flex-none max-md:hidden">{lead}</div>}
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-3">
          <h2 className="min-w-0 text-xl lg:text-2xl">{title}</h2>
          {badge}
        </div>
        <p className="text-sm text-muted">{children}</p>
      </div>
    </div>
  );
}
