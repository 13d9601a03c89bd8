import { ArrowRight } from 'lucide-react';
import { ButtonLink } from '../../ui/Button.tsx';

export function Heading({ title, lead }: { title: string; lead?: string }) {
  return (
    <div>
      <h2 className="text-xl md:text-3xl md:font-extrabold">{title}</h2>
      {lead && <p className="hidden text-lg text-muted md:block">{lead}</p>}
    </div>
  );
}

/** A heading over a few items, with a link to the whole list. */
export function HeadingWithLink({
  title,
  lead,
  to,
  label,
}: {
  title: string;
  lead: string;
  to: string;
  label: string;
}) {
  return (
    <div className="flex items-center justify-between md:items-end">
      <Heading title={title} lead={lead} />
      <ButtonLink variant="quiet" onwardIcon={ArrowRight} to={to} className="-me-2 flex-none px-2! max-md:text-sm">
        {label}
      </ButtonLink>
    </div>
  );
}
