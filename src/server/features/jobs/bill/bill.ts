import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Bill, Extra } from '../../../../contract/api/jobs/bill.ts';
import { calledOff } from '../../../../contract/rules/lifecycles/order.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { readTariff } from '../../delivery/tariff.ts';
import { selectPhotos } from '../../media/attach-photos.ts';
import { toPhoto } from '../../media/photos.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import { findTrip } from '../../orders/companions.ts';
import type { OrderRow } from '../../orders/moves.ts';
import { returnedAmount, selectOrders, toSummary } from '../../orders/views/order-rows.ts';
import { amountToPay } from '../amount-to-pay.ts';
import { lastDayOfWarranty } from '../deadlines.ts';
import type { JobRow } from '../job-rows.ts';
import { destinationOf } from '../materials/job-orders.ts';
import { materialsReader } from '../materials/materials.ts';
import { toProposal } from '../materials/proposal.ts';
import { listMoneyRecords, paidOf, toPayments } from '../payments/payment-rows.ts';
import { earnedOf } from '../stages/staging.ts';
import { showLines } from './lines.ts';

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

export async function readBill(scope: Scope, job: JobRow): Promise<Bill> {
  const { id, status, price, extrasTotal, warrantyDays, endedAt } = job;
  const toPay = amountToPay(job);
  const records = await listMoneyRecords(scope.db, id);
  const paid = paidOf(records);
  const orders = await readOrders(scope, id);
  const materialsTotal = sum(orders.map(({ cost }) => cost));

  return {
    labour: toPounds(price - extrasTotal),
    items: showLines(job.lines),
    exclusions: job.exclusions,
    dropped: toPounds(status === 'completed' ? (job.stageTotals?.dropped ?? 0) : 0),
    isInspection: job.isInspection,
    extras: await readExtras(scope, job, orders),
    couponDiscount: toPounds(job.couponDiscount),
    agreed: toPounds(toPay),
    payments: toPayments(records),
    paid: toPounds(paid),
    remaining: toPounds(Math.max(toPay - paid, 0)),
    due: toPounds(Math.max((status === 'completed' ? toPay : earnedOf(job)) - paid, 0)),
    dueBack: toPounds(Math.max(paid - toPay, 0)),
    orders: orders.map((row) => ({
      ...toSummary(row, scope.lang),
      isCarriedOver: row.isCarriedOver,
      returned: toPounds(row.returned),
      cost: toPounds(row.cost),
    })),
    materialsTotal: toPounds(materialsTotal),
    total: toPounds(toPay + materialsTotal),
    warrantyDays,
    warrantyUntil: lastDayOfWarranty(job),
    completedAt: status === 'completed' && endedAt ? endedAt.toISOString() : null,
  };
}

async function readOrders({ db }: Scope, jobId: number) {
  const rows = await selectOrders(db)
    .innerJoin('jobOrders', 'jobOrders.orderId', 'orders.id')
    .select(['isCarriedOver', returnedAmount.as('returned')])
    .where('jobId', '=', jobId)
    .orderBy('orders.id')
    .execute();
  return rows.map((row) => ({ ...row, cost: calledOff.includes(row.status) ? 0 : row.total - row.returned }));
}

async function readExtras(scope: Scope, job: JobRow, orders: OrderRow[]): Promise<Extra[]> {
  const rows = await scope.db
    .selectFrom('extras')
    .selectAll()
    .select([
      voiceNoteIn('extras.voiceNoteId').as('voiceNote'),
      jsonObjectFrom(selectPhotos(scope.db).where('extraId', '=', sql.ref<number>('extras.id'))).as('photo'),
    ])
    .where('jobId', '=', job.id)
    .orderBy('id')
    .execute();
  if (rows.length === 0) return [];

  const show = await materialsReader(
    scope,
    rows.map(({ materials }) => materials),
  );
  const tariff = await readTariff(scope, { state: job.city, districtId: job.districtId });
  const trip = findTrip(orders, destinationOf(job));
  function proposalOf({ materials, status, orderId }: (typeof rows)[number]) {
    if (status === 'asked') return toProposal(show(materials), tariff, trip);
    const closed = toProposal(show(materials, { isClosed: true }), tariff);
    const order = orders.find(({ id }) => id === orderId);
    return order ? { ...closed, shippingFee: toPounds(order.shippingFee) } : closed;
  }

  return rows.map((row) => ({
    ...row,
    ...proposalOf(row),
    amount: toPounds(row.amount),
    items: showLines(row.lines),
    voiceNote: toVoiceNote(scope, row.voiceNote),
    photo: row.photo && toPhoto(scope, row.photo),
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  }));
}
