// Checks an offer's lines and stages, and works out its price.
import type { QuotedStage } from '../../../../contract/api/projects/quotes.ts';
import type { NewOffer } from '../../../../contract/api/requests/offers.ts';
import { addDays, cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { formatPounds, isLabourPrice, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import { sumOfAmounts } from '../../../../contract/rules/projects/quote-lines.ts';
import type { Tx } from '../../../platform/context.ts';
import { badField } from '../../../platform/refusal.ts';
import { checkedSum, type Line, readLines } from '../../jobs/bill/lines.ts';
import type { RequestRow } from '../request-rows.ts';

export function readQuote(tx: Tx, request: RequestRow, input: NewOffer) {
  const isInspection = request.project ? input.isInspection === true : request.isInspection;
  if (request.project && isInspection) checkInspection(input);

  const lines = readLines(input.items);
  // Only on a project does the flag stand in for a message.
  const isWordless = !(input.message ?? input.voiceNoteId ?? input.items?.[0] ?? input.stages?.[0]);
  if (isWordless && !request.project) throw badField('message', 'offerMessage');
  const price = priceOf(request, lines, input);
  const stages = (input.stages ?? []).map((stage) => ({ ...stage, amount: toPiastres(stage.amount) }));
  if (stages.length > 0) checkStages(tx, request, stages, price);
  return { isInspection, price, lines, stages, exclusions: [...new Set(input.exclusions)] };
}

function checkInspection(input: NewOffer): void {
  const stray = (['items', 'stages', 'materials'] as const).find((name) => input[name]?.length);
  if (stray) throw badField(stray, 'notForInspection');
  // The request's price is a budget for the whole work.
  if (input.price === undefined) throw badField('price', 'required');
}

function priceOf(request: RequestRow, lines: Line[], input: NewOffer): number {
  if (lines.length > 0) {
    const sum = checkedSum(lines, 'price', input.price);
    if (!isLabourPrice(toPounds(sum))) throw badField('items', 'linesTotal');
    return sum;
  }
  const price = input.price === undefined ? request.price : toPiastres(input.price);
  if (price === 0) throw badField('price', 'required');
  return price;
}

function checkStages({ now }: Tx, request: RequestRow, stages: QuotedStage[], price: number): void {
  if (!request.project) throw badField('stages', 'onlyProject');
  const today = cairoDay(now);
  for (const [index, { from, to }] of stages.entries()) {
    if (from < today) throw badField(`stages.${index}.from`, 'past');
    if (to > addDays(today, limits.daysAhead)) throw badField(`stages.${index}.to`, 'stageTooFar');
  }

  const sum = sumOfAmounts(stages);
  const inWords = (piastres: number) => formatPounds(toPounds(piastres));
  if (sum !== price) throw badField('stages', 'stagesTotal', { sum: inWords(sum), price: inWords(price) });
}
