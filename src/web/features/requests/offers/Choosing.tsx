import { later } from '../../../platform/later.tsx';
import { Skeleton } from '../../../ui/States.tsx';
import { useOffers } from '../api.ts';
import type { ChoosingProps } from './choosing-props.ts';

const meanwhile = <Skeleton count={2} shape="h-46 rounded-card" />;

const Offers = later(async () => (await import('./Offers.tsx')).Offers, { meanwhile });
const OpenProject = later(async () => (await import('../projects/OpenProject.tsx')).OpenProject, {
  meanwhile,
});

/** What a pending request's customer chooses from. */
export function Choosing(props: ChoosingProps) {
  // Asked for here, so that the offers travel together with their code.
  useOffers(props.request.id);
  return props.request.isProject ? <OpenProject {...props} /> : <Offers {...props} />;
}
