// The reads that could slow down as a site grows. Each is a `newClient` for `runLoad`.
import assert from 'node:assert/strict';
import { taamolShop } from '../shops/taamol.js';
import { anyOf } from './catalogue.js';

const FEED_PAGE = 20;
const MESSAGES_AT_ONCE = 50;

export function readsOf(site, { products, workers, chats }) {
  const shop = taamolShop(site, products);
  return {
    Listing: shop.listing,
    'Listing, in stock only': shop.inStockListing,
    'Search, ten matches': shop.narrowSearch,
    'Search, one product in 25 matches': shop.search,

    "A worker's feed": () => async () => {
      const { token, city, serviceId, feedCount } = anyOf(workers);
      const { items, total } = await site.call('/api/requests?tab=offers', { token });
      assert.equal(total, feedCount);
      assert.equal(items.length, FEED_PAGE);
      assert.ok(items.every((item) => item.status === 'pending' && item.city === city && item.serviceId === serviceId));
    },

    "A worker's statistics": () => async () => {
      const { token, jobCount } = anyOf(workers);
      const { ordersCount, commentsCount } = await site.call('/api/Account/statistics', { token });
      assert.deepEqual([ordersCount, commentsCount], [jobCount, jobCount]);
    },

    'Chat history': () => async () => {
      const { id, customer } = anyOf(chats);
      const messages = await site.call(`/api/Chat/get-messages/${id}`, { token: customer.token });
      assert.equal(messages.length, MESSAGES_AT_ONCE);
      assert.ok(messages.every(({ chatId }) => chatId === id));
    },
  };
}
