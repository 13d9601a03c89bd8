import clsx from 'clsx';
import { type ComponentProps, useEffect, useRef } from 'react';

/** After each attempt to send, scrolls to the first error, and opens its section if that is collapsed. */
export function Form({ attempt, className, ...rest }: ComponentProps<'form'> & { attempt: string }) {
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    // Errors are rendered a moment after the attempt is counted.
    const frame = requestAnimationFrame(() => {
      const faults = [...(form.current?.querySelectorAll<HTMLElement>('[data-fault]') ?? [])];
      for (const fault of faults) fault.closest('details')?.setAttribute('open', '');
      faults[0]?.querySelector<HTMLElement>('input:not([type=file]), select, textarea')?.focus({ preventScroll: true });
      faults[0]?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [attempt]);

  return <form ref={form} noValidate className={clsx('flex flex-col gap-4', className)} {...rest} />;
}
