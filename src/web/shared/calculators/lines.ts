// The lines that an answer proposes, and what the user makes of them.
import { useState } from 'react';
import type { CalculatorProduct } from '../../../contract/api/calculators/calculators.ts';
import type { Purchase } from '../../../contract/rules/calculators/packs.ts';
import type { Answer } from './answer.ts';

export interface Line extends Purchase<CalculatorProduct> {
  /** A companion is known by its role, since another product may suit the next measurements better. */
  key: string;
  /** What the room takes, whatever the stock and the minimum. */
  needed: number;
  /** What the calculator would buy. `quantity` is the user's choice, and zero leaves the line out. */
  proposed: number;
  /** A companion's litres, kilograms or square metres. */
  amount?: number;
  /** For a tin of a mix: the id of the size that the user chose. */
  standsInFor?: number;
}

function linesOf(answer: Answer, isMixed: boolean): Line[] {
  const taken = ({ product, quantity, needed = quantity }: Purchase<CalculatorProduct> & { needed?: number }) => ({
    key: String(product.id),
    product,
    needed,
    proposed: quantity,
    quantity,
  });
  if (answer.kind === 'cooling') {
    return answer.best
      ? [taken({ product: answer.best.product, quantity: answer.best.product.minQuantity, needed: 1 })]
      : [];
  }
  if (answer.kind !== 'packs') return [];
  const { main, mix } = answer;
  return [
    ...(isMixed && mix ? mix.map((tin) => ({ ...taken(tin), standsInFor: main.product.id })) : [taken(main)]),
    ...answer.companions.map((need) => ({ ...taken(need), key: need.product.role, amount: need.amount, quantity: 0 })),
  ];
}

const proposalOf = ({ product, proposed }: Line) => `${product.id} ${proposed}`;

/** A line stays in or out as the user left it. A quantity that the user set lasts until the proposal changes. */
export function useLines(answer: Answer, isMixed: boolean): [Line[], (line: Line, quantity: number) => void] {
  const [choices, setChoices] = useState<Partial<Record<string, { quantity: number; over: string }>>>({});
  const lines = linesOf(answer, isMixed).map((line) => {
    const choice = choices[line.key];
    if (!choice) return line;
    const stands = choice.quantity === 0 || choice.over === proposalOf(line);
    return { ...line, quantity: stands ? choice.quantity : line.proposed };
  });
  return [lines, (line, quantity) => setChoices({ ...choices, [line.key]: { quantity, over: proposalOf(line) } })];
}
