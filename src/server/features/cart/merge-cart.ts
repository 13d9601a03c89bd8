import type { MergedCart, Wanted } from '../../../contract/api/cart/cart.ts';
import { type Bilingual, fill, nameIn } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { cartTexts, mostOf } from '../../../contract/rules/shop/product-rules.ts';
import type { Tx } from '../../platform/context.ts';
import { toCartLines } from './cart-view.ts';
import { largestOfEach } from './device-cart.ts';
import { findProducts, lockCart, readLines, writeLine } from './lines.ts';

const texts = {
  gone: { ar: 'في منتج ما بقاش موجود في المتجر.', en: 'A product is no longer in the shop.' },
  unavailable: cartTexts['cart.unavailable'],
  full: cartTexts['cart.full'],
  capped: {
    ar: 'كمية «{name}» بقت {quantity}، وده كل المتاح.',
    en: '"{name}" is now {quantity}: that is all there is.',
  },
  raised: {
    ar: 'كمية «{name}» بقت {quantity}، ودي أقل كمية للجملة.',
    en: '"{name}" is now {quantity}, the least that is sold wholesale.',
  },
  kept: {
    ar: 'كمية «{name}» بقت {quantity}، زي ما كانت في سلة حسابك.',
    en: '"{name}" is now {quantity}, as it was in your account\'s cart.',
  },
} satisfies Record<string, Bilingual>;

/**
 * Merges items into the cart, keeping the larger quantity of each product, within what can be bought. Repeating a merge
 * changes nothing. A line that had to change gets a notice, never a refusal.
 */
export async function mergeCart(tx: Tx, userId: string, items: (Wanted | null)[]): Promise<MergedCart> {
  const inCart = new Map((await lockCart(tx, userId)).map((line) => [line.id, line]));
  const wanted = largestOfEach(items);
  const products = await findProducts(tx, [...wanted.keys()]);

  const notices: MergedCart['notices'] = [];
  function tell(kind: keyof typeof texts, productId: number | null, quantity?: number): void {
    const product = products.get(productId ?? 0);
    notices.push({
      productId,
      message: fill(texts[kind][tx.lang], { name: product && nameIn(tx.lang, product), quantity }),
    });
  }

  if (items.includes(null)) tell('gone', null);
  for (const [id, asked] of wanted) {
    const product = products.get(id);
    if (!product?.isListed) tell('gone', id);
    else if (mostOf(product) === 0) tell('unavailable', id);
    else if (!inCart.has(id) && inCart.size >= limits.cartLines) tell('full', id);
    else {
      const line = inCart.get(id) ?? { ...product, quantity: 0, note: null, priceWhenAdded: product.price };
      const larger = Math.max(asked, line.quantity);
      const quantity = Math.min(Math.max(larger, product.minQuantity), mostOf(product));
      if (quantity !== larger) tell(quantity < larger ? 'capped' : 'raised', id, quantity);
      else if (quantity !== asked) tell('kept', id, quantity);
      await writeLine(tx, userId, line, quantity);
      inCart.set(id, line);
    }
  }
  return { items: toCartLines(await readLines(tx, userId), tx.lang), notices };
}
