import type { ReactNode } from 'react';

export const pairs = 'grid grid-cols-2 gap-x-3 gap-y-4';

/** Fields that are always in view. Those that most products do without go in a `Disclosure`. */
export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="flex flex-col gap-4 card p-4">
      <h3 className="text-lg">{title}</h3>
      {children}
    </section>
  );
}
