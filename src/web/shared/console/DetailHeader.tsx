import type { ReactNode } from 'react';
import { BackButton } from '../../ui/Page.tsx';
import { useInList } from './table/params.ts';

/** Heads a table's open row. On a narrow screen, which hides the table, it also leads back to it. */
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
