import { beforeAll, describe, expect, test } from 'vitest';
import { simulatorKeys } from '../../../demo/paymob/ledger.ts';
import { paymobGateway } from '../../../platform/payments/paymob.ts';
import { takeCards } from '../../../testing/cards.ts';
import { delivery } from '../../../testing/shop.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let bank;

beforeAll(async () => {
  bank = await takeCards(site);
});

const orderBy = async (how) => site.order(await site.customer(), [[await site.product(), 2]], how);
const setAccounts = (accounts) =>
  site.asAdmin('PUT /api/admin/shop-settings', {
    instaPayAddress: '',
    walletNumber: '',
    transferDetails: '',
    ...accounts,
  });

describe('a mobile wallet', () => {
  test('is paid and refunded under its own integration, with the card method on the wire', async () => {
    const order = await orderBy({ wayToPay: 'mobileWallet' });
    expect(order).toMatchObject({ paymentMethod: 'creditCard', wayToPay: 'mobileWallet' });
    expect((await bank.pay(order)).integration_id).toBe(simulatorKeys.walletIntegrationId);
    expect(await order.view()).toMatchObject({ paymentStatus: 'paid', wayToPay: 'mobileWallet' });

    const { refunds } = await order.byBuyer('cancel');
    const refunded = await site.asAdmin(`POST /api/admin/refunds/${refunds[0].id}/send`);
    expect(refunded).toMatchObject({ refundedAmount: 200, refundDue: 0 });
  });

  test('can take over from a card, and the order shows the one that paid in the end', async () => {
    const order = await orderBy({ paymentMethod: 'creditCard' });
    const cardPage = await bank.open(order);
    await order.byBuyer('pay', { wayToPay: 'mobileWallet' });
    expect((await order.view()).wayToPay).toBe('mobileWallet');
    expect((await bank.open(order)).intention.isWallet).toBe(true);

    await bank.callBack(await cardPage.charge());
    expect(await order.view()).toMatchObject({ paymentStatus: 'paid', wayToPay: 'creditCard' });
  });

  test('gives way to cash, and a payment that still arrives is refunded', async () => {
    const order = await orderBy({ wayToPay: 'mobileWallet' });
    const page = await bank.open(order);
    await order.byBuyer('pay-cash');
    await bank.callBack(await page.charge());
    expect(await order.view()).toMatchObject({ paymentMethod: 'cash', wayToPay: 'cash', refundDue: 200 });
  });

  test('is not offered without its integration', async () => {
    const { runtime } = site.app;
    const { cards } = runtime;
    const [buyer, order] = [await site.customer(), await orderBy({ wayToPay: 'creditCard' })];
    await site.fillCart(buyer, [[await site.product(), 1]]);
    runtime.cards = paymobGateway({ ...simulatorKeys, walletIntegrationId: undefined });
    try {
      expect((await site.guest.call('GET /api/shop')).waysToPay).not.toContain('mobileWallet');
      const refused = await buyer.send('POST /api/orders', { ...delivery, wayToPay: 'mobileWallet' });
      expect(refused.errors).toHaveProperty('paymentMethod');
      await expect(order.byBuyer('pay', { wayToPay: 'mobileWallet' })).rejects.toThrow(/wayToPay/);
    } finally {
      runtime.cards = cards;
    }
  });
});

describe('a transfer', () => {
  test('is offered by each account that the operator has given, however it was typed', async () => {
    await setAccounts({ instaPayAddress: ' Shop.Maadi@InstaPay ', walletNumber: '٠١٠ ١٢٣٤ ٥٦٧٨' });
    expect(await site.guest.call('GET /api/shop')).toMatchObject({
      paymentMethods: ['cash', 'creditCard', 'bankTransfer'],
      waysToPay: ['cash', 'mobileWallet', 'creditCard', 'instaPay', 'walletTransfer'],
    });
    const transferAccounts = [
      { way: 'instaPay', details: 'shop.maadi@instapay' },
      { way: 'walletTransfer', details: '01012345678' },
    ];
    expect(await orderBy({ wayToPay: 'walletTransfer' })).toMatchObject({
      paymentMethod: 'bankTransfer',
      wayToPay: 'walletTransfer',
      transferAccounts,
    });
    expect(await (await site.worker()).call('GET /api/Account/statement')).toMatchObject({ transferAccounts });
  });

  test('by a client that knows only the methods still learns where to send the money', async () => {
    await setAccounts({ instaPayAddress: 'shop@instapay' });
    expect(await orderBy({ paymentMethod: 'bankTransfer' })).toMatchObject({
      wayToPay: 'instaPay',
      transferDetails: 'shop@instapay',
    });
  });

  test('is refused in a way that has no account', async () => {
    await setAccounts({ instaPayAddress: 'shop@instapay' });
    const buyer = await site.customer();
    await site.fillCart(buyer, [[await site.product(), 1]]);
    const { errors } = await buyer.send('POST /api/orders', { ...delivery, wayToPay: 'walletTransfer' });
    expect(errors).toHaveProperty('paymentMethod');
  });

  test("can be asked for with an earlier cash order's own fields", async () => {
    await setAccounts({ transferDetails: 'حساب' });
    const earlier = await (await orderBy({})).view();
    expect((await orderBy({ ...earlier, paymentMethod: 'bankTransfer' })).wayToPay).toBe('bankTransfer');
  });

  test('cannot be pointed at something that is no account', async () => {
    const accounts = { instaPayAddress: 'shop@gmail.com', walletNumber: '0223456789' };
    const { errors } = await (await site.admin()).send('PUT /api/admin/shop-settings', accounts);
    expect(Object.keys(errors)).toEqual(['instaPayAddress', 'walletNumber']);
  });
});
