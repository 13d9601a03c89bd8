import { sql } from 'kysely';
import type { Quote } from '../../../../contract/api/projects/quotes.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { showLines } from '../../jobs/bill/lines.ts';
import type { StoredQuote } from '../../jobs/terms.ts';

export function showQuote({ lines, stages, exclusions }: StoredQuote): Quote {
  return {
    items: showLines(lines),
    stages: stages.map((stage) => ({ ...stage, amount: toPounds(stage.amount) })),
    exclusions,
  };
}

export async function findLastQuote({ db }: Scope, workerId: string, serviceId: number) {
  const offer = await db
    .selectFrom('offers')
    .innerJoin('requests', 'requests.id', 'offers.requestId')
    .select(['lines', 'stages', 'exclusions', 'warrantyDays'])
    .where((eb) => eb.and({ workerId, serviceId }))
    .where(sql<boolean>`lines <> '[]'`)
    .orderBy('offers.updatedAt', 'desc')
    .orderBy('offers.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return offer ? { ...showQuote(offer), warrantyDays: offer.warrantyDays } : null;
}
