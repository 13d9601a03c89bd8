// A quote's stages while it is being written.
import type { QuotedStage } from '../../../../../contract/api/projects/quotes.ts';
import { addDays, cairoDay } from '../../../../../contract/rules/cairo-time.ts';
import { toPiastres, toPounds } from '../../../../../contract/rules/money.ts';
import { splitTotal } from '../../../../../contract/rules/projects/stage-amounts.ts';
import {
  layOut,
  type ProjectDays,
  takenDayIn,
  workedDaysIn,
} from '../../../../../contract/rules/projects/stage-days.ts';
import { now } from '../../../../i18n/clock.ts';

/** Its `amount` is as it was last set. When the lines change, the amounts are only proportions until `priced`. */
export type Stage = QuotedStage;

/** A stage before it has its dates. */
export type Unplaced = Pick<Stage, 'title' | 'amount'> & { length: number };

const usual = [
  { amount: 30, length: 2 },
  { amount: 30, length: 2 },
  { amount: 30, length: 2 },
  { amount: 10, length: 1 },
];

export function usualPlan(titles: string[]): Unplaced[] {
  return usual.map((stage, index) => ({ ...stage, title: titles[index] ?? '' }));
}

/** Never today: a quote cannot be accepted once its first day has passed. */
export function earliestStart(wishedFor: string): string {
  const tomorrow = addDays(cairoDay(now()), 1);
  return wishedFor > tomorrow ? wishedFor : tomorrow;
}

export function unplaced(stages: Stage[], days: ProjectDays): Unplaced[] {
  return stages.map((stage) => ({
    title: stage.title,
    amount: stage.amount,
    length: workedDaysIn(stage, days).length,
  }));
}

export function placed(plan: Unplaced[], start: string, days: ProjectDays): Stage[] {
  const lengths = plan.map(({ length }) => length);
  return layOut(start, lengths, days).map((span, index) => {
    const { title, amount } = plan[index] as Unplaced;
    return { title, amount, ...span };
  });
}

export function amountsOf(stages: { amount: number }[]): number[] {
  return stages.map(({ amount }) => toPiastres(amount));
}

export function withAmounts(stages: Stage[], piastres: number[]): Stage[] {
  return stages.map((stage, index) => ({ ...stage, amount: toPounds(piastres[index] ?? 0) }));
}

/** With amounts that add up to the total. */
export function priced(stages: Stage[], total: number): Stage[] {
  return withAmounts(stages, splitTotal(toPiastres(total), amountsOf(stages)));
}

/** Why the server would refuse the stage's dates. */
export function clashOf(stage: Stage, days: ProjectDays) {
  if (stage.from < cairoDay(now())) return { why: 'passed', day: stage.from } as const;
  const day = takenDayIn(stage, days);
  return day === undefined ? undefined : ({ why: 'taken', day } as const);
}
