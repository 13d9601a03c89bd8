import type { QuotedStage } from '../../../contract/api/projects/quotes.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { RequestKind } from '../../../contract/rules/lifecycles/request.ts';
import type { PaymentMethod } from '../../../contract/rules/money.ts';
import type { ProjectScope } from '../../../contract/rules/projects/scope.ts';
import type { MenuLine } from '../menu/price-choice.ts';
import type { Line } from './bill/lines.ts';
import type { Stretch } from './visits/further-days.ts';

/**
 * What a customer asks for, and so what a worker puts a price on. Editing any of these sets a request's offers aside,
 * and a job keeps its own copy of them all.
 */
export interface Terms {
  kind: RequestKind;
  serviceId: number;
  /** The worker comes only to look, and prices the repair afterwards. */
  isInspection: boolean;
  /** What was booked from the menu. Empty for the other kinds. */
  items: MenuLine[];
  /** Null unless it is a project. */
  project: ProjectScope | null;
  description: string;
  voiceNoteId: number | null;
  notes: string | null;
  /** In rising order. */
  photoIds: number[];
  city: City;
  area: string;
  districtId: number | null;
  startsAt: Date;
  /** An open request may leave it until an offer is accepted. */
  paymentMethod: PaymentMethod | null;
}

/** What an offer says besides its price. Money is in piastres. */
export interface StoredQuote {
  lines: Line[];
  stages: QuotedStage[];
  exclusions: string[];
}

/** The terms, with all that the two sides settle when they book. */
export interface AgreedTerms extends Terms {
  requestId: number;
  /** Null when the worker accepted a direct request without having made an offer. */
  offerId: number | null;
  customerId: string;
  workerId: string;
  /** Whom the worker asks for, at which number and street address. */
  userName: string;
  phone: string;
  address: string;
  /** With `long`, the customer's pin, if there is one. */
  lat: number | null;
  long: number | null;
  price: number;
  /** The part of the price that the site pays. */
  couponDiscount: number;
  /** False for a price below the worker's own, which the worker has yet to answer. */
  priceConfirmed: boolean;
  paymentMethod: PaymentMethod;
  warrantyDays: number;
  /** How long the visit lasts. */
  minutes: number;
  quote?: StoredQuote;
  /** A project's working days after that visit. */
  furtherDays?: Stretch[];
}
