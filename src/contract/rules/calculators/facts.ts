// What a product can be to a calculator, and what must be known about it for that.

export const calculatorKinds = ['paint', 'tiles', 'ac'] as const;
export type CalculatorKind = (typeof calculatorKinds)[number];

/** Each calculator works out the first of its roles, and offers the others beside it. */
export const rolesOf = {
  paint: ['paint', 'sealer', 'putty', 'floorSheet'],
  tiles: ['tiles', 'adhesive', 'grout'],
  ac: ['ac'],
} as const satisfies Record<CalculatorKind, readonly string[]>;

export const productRoles = calculatorKinds.flatMap((kind) => rolesOf[kind]);
export type ProductRole = (typeof productRoles)[number];
export type CompanionRole = Exclude<ProductRole, CalculatorKind>;

export interface Facts {
  /** Of one unit: litres of paint or sealer, square metres of tiles or sheet, and otherwise kilograms. */
  contents: number | null;
  /** From the label, in place of the shop's: square metres per litre, or kilograms per square metre. */
  rate: number | null;
  tileLengthCm: number | null;
  tileWidthCm: number | null;
  horsepower: number | null;
  btu: number | null;
}

export const noFacts: Facts = {
  contents: null,
  rate: null,
  tileLengthCm: null,
  tileWidthCm: null,
  horsepower: null,
  btu: null,
};

export type FactName = keyof Facts;
export const factNames = Object.keys(noFacts) as FactName[];

/** The facts that each role has. It cannot do without the first. */
export const factsOf: Record<ProductRole, [FactName, ...FactName[]]> = {
  paint: ['contents', 'rate'],
  sealer: ['contents', 'rate'],
  putty: ['contents', 'rate'],
  floorSheet: ['contents'],
  tiles: ['contents', 'tileLengthCm', 'tileWidthCm'],
  adhesive: ['contents', 'rate'],
  grout: ['contents', 'rate'],
  ac: ['horsepower', 'btu'],
};

/** The first fact that the role needs and does not have. A tile's size is optional, but half of one is no use. */
export function missingFact(role: ProductRole, facts: Facts): FactName | undefined {
  if (role === 'ac' && facts.btu !== null) return undefined;
  const [main] = factsOf[role];
  const hasSize = facts.tileLengthCm !== null || facts.tileWidthCm !== null;
  const needed: FactName[] = hasSize ? [main, 'tileLengthCm', 'tileWidthCm'] : [main];
  return needed.find((name) => facts[name] === null);
}
