import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Count } from './Badge.tsx';

interface Props {
  to: string;
  /** An icon or a picture. */
  lead: ReactNode;
  title: string;
  detail?: string;
  count?: number;
  isHighlighted?: boolean;
}

export function LinkRow({ to, lead, title, detail, count, isHighlighted }: Props) {
  return (
    <Link
      to={to}
      className={clsx(
        'flex min-h-14 items-center gap-3 px-4 py-3 transition hover:brightness-97',
        isHighlighted ? 'rounded-card bg-amber-100' : 'card',
      )}
    >
      <span className="flex-none text-petrol-700">{lead}</span>
      <span className="min-w-0 flex-1">
        <span className="block font-bold">{title}</span>
        {detail && (
          <span className={clsx('block text-sm', isHighlighted ? 'text-amber-800' : 'text-muted')}>{detail}</span>
        )}
      </span>
      <Count value={count} />
      <ChevronRight size={20} className="mirrored" />
    </Link>
  );
}
