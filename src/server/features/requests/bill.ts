import { type Selectable, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Bill, Extra, JobPayment } from '../../../contract/api/jobs/bill.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { calledOff } from '../../../contract/rules/lifecycles/order.ts';
import type { Scope } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { selectOrders, toSummary } from '../orders/order-rows.ts';
import { shippingFeeTo } from '../settings/shop-settings.ts';
import { toVoiceNote, voiceNoteIn } from '../media/voice-notes.ts';
import { materialsReader } from './materials.ts';
import { toPhoto } from '../media/photos.ts';
import type { RequestRow } from './request-rows.ts';
import { lastDayOfWarranty } from './schedule.ts';

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

export async function readBill(scope: Scope, booking: NonNullable<RequestRow['booking']>, city: City): Promise<Bill> {
  const { id, price, extrasTotal, warrantyDays, endedAt } = booking;
  const payments = await scope.db
    .selectFrom('jobPayments')
    .selectAll()
    .where('bookingId', '=', id)
    .orderBy('id')
    .execute();
  const paid = sum(payments.map(({ status, amount }) => (status === 'confirmed' ? amount : 0)));
  const orders = await readOrders(scope, id);
  const materialsTotal = sum(orders.map(({ cost }) => cost));

  return {
    labour: toPounds(price - extrasTotal),
    extras: await readExtras(scope, id, city),
    agreed: toPounds(price),
    payments: payments.map(toPayment),
    paid: toPounds(paid),
    remaining: toPounds(price - paid),
    orders: orders.map((row) => ({
      ...toSummary(row, scope.lang),
      returned: toPounds(row.returned),
      cost: toPounds(row.cost),
    })),
    materialsTotal: toPounds(materialsTotal),
    total: toPounds(price + materialsTotal),
    warrantyDays,
    warrantyUntil: lastDayOfWarranty(booking),
    completedAt: endedAt && new Date(endedAt).toISOString(),
  };
}

export function toPayment(row: Selectable<Tables['jobPayments']>): JobPayment {
  return {
    ...row,
    amount: toPounds(row.amount),
    createdAt: row.createdAt.toISOString(),
    answeredAt: row.answeredAt?.toISOString() ?? null,
  };
}

async function readOrders({ db }: Scope, bookingId: number) {
  const rows = await selectOrders(db)
    .select(
      sql<number>`(select coalesce(sum(amount), 0) from refunds where order_id = orders.id and cause = 'return')`.as(
        'returned',
      ),
    )
    .where('bookingId', '=', bookingId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    cost: calledOff.includes(row.status) ? 0 : row.total - row.returned,
  }));
}

async function readExtras(scope: Scope, bookingId: number, city: City): Promise<Extra[]> {
  const rows = await scope.db
    .selectFrom('extras')
    .selectAll()
    .select((eb) => [
      voiceNoteIn('extras.voiceNoteId').as('voiceNote'),
      jsonObjectFrom(
        eb.selectFrom('requestPhotos').select(['requestPhotos.id', 'fileKey']).whereRef('extraId', '=', 'extras.id'),
      ).as('photo'),
    ])
    .where('bookingId', '=', bookingId)
    .orderBy('id')
    .execute();
  if (rows.length === 0) return [];

  const show = await materialsReader(
    scope,
    rows.map(({ materials }) => materials),
  );
  const shippingFee = toPounds(await shippingFeeTo(scope, city));
  return rows.map((row) => ({
    ...row,
    shippingFee,
    materials: show(row.materials, { isClosed: row.status !== 'asked' }),
    amount: toPounds(row.amount),
    voiceNote: toVoiceNote(scope, row.voiceNote),
    photo: row.photo && toPhoto(scope, row.photo),
    createdAt: row.createdAt.toISOString(),
    closedAt: row.closedAt?.toISOString() ?? null,
  }));
}
