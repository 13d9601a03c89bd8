// The bank's side of a card payment, for tests that decide which callbacks arrive, and when.
import { ledgerIn, simulatorKeys } from '../demo/paymob/ledger.ts';
import { attachSimulator } from '../demo/paymob/simulator.ts';
import { signTransaction } from '../platform/payments/paymob-signature.ts';

/** Puts the site on a loopback port, with the simulator as its gateway. */
export async function takeCards(site) {
  const ledger = ledgerIn(site.db);
  let trouble;

  site.app.http.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith('/demo/paymob') || !trouble?.path.test(request.url)) return;
    if (trouble.status) await reply.status(trouble.status).send(trouble.body ?? { detail: 'Not enough balance' });
    else reply.hijack().raw.destroy();
  });

  await attachSimulator(site.app);
  await site.app.http.listen({ host: '127.0.0.1', port: 0 });

  const callBack = (obj, hmac = signTransaction(obj, simulatorKeys.hmacSecret)) =>
    site.guest.send(`POST /api/payments/paymob/callback?hmac=${hmac}`, { type: 'TRANSACTION', obj });

  return {
    ledger,
    callBack,

    /** Opens the payment page, where `charge` makes a transaction and tells the site nothing. */
    async open(order) {
      const { checkoutUrl } = await order.byBuyer('pay');
      const clientSecret = new URL(checkoutUrl, 'http://site').searchParams.get('clientSecret');
      const intention = await ledger.findOrder({ clientSecret });
      return { checkoutUrl, intention, charge: (unlike = {}) => ledger.addTransaction(intention, site.now(), unlike) };
    },

    async pay(order) {
      const transaction = await (await this.open(order)).charge();
      await callBack(transaction);
      return transaction;
    },

    /** While `work` runs, the gateway answers calls to `how.path` with `how.status`, or hangs up if there is no status. */
    async troubled(how, work) {
      trouble = how;
      const result = await work().finally(() => (trouble = undefined));
      // The site logs the 503s that this is meant to cause.
      const others = site.errors.filter((line) => !/payment\.unavailable|refund\.unanswered/.test(line));
      site.errors.splice(0, Infinity, ...others);
      return result;
    },
  };
}
