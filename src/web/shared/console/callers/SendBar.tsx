import type { LucideIcon } from 'lucide-react';
import { useFormat } from '../../../i18n/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { Failure } from '../../../ui/Notice.tsx';

interface Props {
  form: { failure: string | undefined; isPending: boolean };
  icon: LucideIcon;
  /** What the caller agrees to, once it is known. */
  amount?: number;
  children: string;
}

/** The end of a caller's form. */
export function SendBar({ form, icon, amount, children }: Props) {
  const format = useFormat();
  return (
    <>
      <Failure>{form.failure}</Failure>
      <Button type="submit" variant="main" icon={icon} isBusy={form.isPending} className="text-base!">
        {children} {amount !== undefined && <span className="ms-auto whitespace-nowrap">{format.pounds(amount)}</span>}
      </Button>
    </>
  );
}
