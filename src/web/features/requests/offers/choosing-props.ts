import type { ReactNode } from 'react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { TicksOf } from '../../jobs/materials/ticks.ts';

export interface ChoosingProps {
  request: ServiceRequest;
  /** With a name, it is an icon alone. Staff have no chat. */
  chatWith: ((userId: string, name?: string) => ReactNode) | undefined;
}

export interface AcceptProps {
  request: ServiceRequest;
  offer: Offer;
  ticksOf: TicksOf;
  /** A button to the chat with the offer's worker, for an offer that is accepted whole. */
  chat?: ReactNode;
}
