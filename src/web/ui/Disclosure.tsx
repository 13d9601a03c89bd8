import { ChevronDown, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';

export function Disclosure({
  icon: Icon,
  title,
  summary,
  startsOpen = false,
  children,
}: {
  icon: LucideIcon;
  title: string;
  summary?: string;
  startsOpen?: boolean;
  children: ReactNode;
}) {
  const [isOpenAtFirst] = useState(startsOpen);
  return (
    <details open={isOpenAtFirst} className="group/disclosure card">
      <summary className="flex min-h-14 list-none items-center gap-3 rounded-card px-4 py-2 text-petrol-700">
        <Icon size={22} />
        <span className="min-w-0 flex-1">
          <span className="block font-bold">{title}</span>
          {summary && <span className="block truncate text-sm text-muted">{summary}</span>}
        </span>
        <ChevronDown size={20} className="transition group-open/disclosure:rotate-180" />
      </summary>
      <div className="flex flex-col gap-4 p-4 pt-1">{children}</div>
    </details>
  );
}
