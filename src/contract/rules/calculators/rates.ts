/** The shop's rates: what each starts at, and the range in which the operator may set it. */
export const rateRules = {
  /** Square metres per litre, for one coat. */
  paintCoverage: { start: 9, least: 1, most: 50 },
  paintWastePercent: { start: 0, least: 0, most: 50 },
  sealerCoverage: { start: 10, least: 1, most: 50 },
  /** This and the other weights are kilograms per square metre. */
  puttyKg: { start: 0.75, least: 0.1, most: 10 },
  doorArea: { start: 1.9, least: 0, most: 10 },
  windowArea: { start: 1.5, least: 0, most: 10 },

  straightWastePercent: { start: 10, least: 0, most: 50 },
  diagonalWastePercent: { start: 15, least: 0, most: 50 },
  wallAdhesiveKg: { start: 3, least: 0.5, most: 30 },
  floorAdhesiveKg: { start: 6, least: 0.5, most: 30 },
  largeAdhesiveKg: { start: 7.5, least: 0.5, most: 30 },
  jointMm: { start: 3, least: 0.5, most: 20 },
  tileThicknessMm: { start: 9, least: 3, most: 40 },
  /** For tiles whose size is not known. */
  groutKg: { start: 0.25, least: 0.01, most: 5 },

  /** BTU per hour, for each cubic metre. */
  roomBtu: { start: 250, least: 50, most: 1000 },
  hotRoomBtu: { start: 300, least: 50, most: 1000 },
  horsepowerBtu: { start: 8000, least: 2000, most: 20_000 },
};

export type RateName = keyof typeof rateRules;
export type Rates = Record<RateName, number>;
export const rateNames = Object.keys(rateRules) as RateName[];

export function byRate<Value>(valueOf: (name: RateName) => Value): Record<RateName, Value> {
  return Object.fromEntries(rateNames.map((name) => [name, valueOf(name)])) as Record<RateName, Value>;
}

export const startingRates: Rates = byRate((name) => rateRules[name].start);
