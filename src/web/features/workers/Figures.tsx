import type { LucideIcon } from 'lucide-react';

export interface Figure {
  icon: LucideIcon;
  label: string;
  /** Null while there is nothing to count. */
  value: string | number | null | undefined;
}

/** A dark strip of headline numbers. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl className="grid auto-cols-fr grid-flow-col rounded-card bg-petrol-900 px-1 py-3 text-white">
      {figures.map(({ icon: Icon, label, value }) => (
        <div key={label} className="flex flex-col-reverse items-center justify-end">
          <dt className="text-center text-xs text-petrol-200">{label}</dt>
          <dd className="flex items-center gap-1 text-xl font-extrabold">
            <Icon size={18} className="text-amber-400" />
            <bdi dir="ltr">{value ?? '–'}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
