import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { Count } from './Badge.tsx';

interface Props<Value> {
  label: string;
  tabs: { value: Value; label: string; icon: LucideIcon; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange }: Props<Value>) {
  return (
    <nav aria-label={label} className="flex gap-0.5 rounded-card bg-sand-100 p-1">
      {tabs.map((tab) => (
        <button
          key={tab.value}
          type="button"
          aria-current={tab.value === value}
          onClick={() => onChange(tab.value)}
          className={clsx(
            'flex min-h-15 flex-1 flex-col items-center justify-center gap-0.5 rounded-control px-1 text-xs leading-tight font-bold transition md:text-sm',
            tab.value === value ? 'bg-petrol-700 text-white' : 'text-muted hover:bg-sand-200 hover:text-ink',
          )}
        >
          <span className="relative">
            <tab.icon size={22} />
            <Count value={tab.count} className="absolute -end-6 -top-1" />
          </span>
          {tab.label}
        </button>
      ))}
    </nav>
  );
}
