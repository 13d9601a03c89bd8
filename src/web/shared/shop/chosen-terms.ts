/** What the checkout form holds that changes the total. The cart is quoted again whenever one of these changes. */
export interface ChosenTerms {
  state?: string;
  districtId?: string;
  /** The town as it was typed, where there is no district. */
  city?: string;
  floor?: number;
  hasLift?: boolean;
  isPickUp?: boolean;
  couponCode?: string;
}

export function isSameTerms(one: ChosenTerms, other: ChosenTerms): boolean {
  return (Object.keys({ ...one, ...other }) as (keyof ChosenTerms)[]).every((name) => one[name] === other[name]);
}
