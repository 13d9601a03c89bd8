import type { MergedCart, WantedLine } from '../../../contract/api/cart/cart.ts';
import { type Bilingual, fill, nameIn, type Values } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isNoteTooLong } from '../../../contract/rules/shop/line-notes.ts';
import { cartTexts, fitQuantity, isWholesale, mostOf } from '../../../contract/rules/shop/product-rules.ts';
import type { Tx } from '../../platform/context.ts';
import { toCartLines } from './cart-view.ts';
import { mergeLines, oneLineEach } from './device-cart.ts';
import { type Chosen, findProducts, type Line, lockCart, readLines, writeLine } from './lines.ts';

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
  rounded: {
    ar: 'كمية «{name}» بقت {quantity}، لأنه بيتباع بمضاعفات {step}.',
    en: '"{name}" is now {quantity}, since it is sold in multiples of {step}.',
  },
  bothNotes: {
    ar: 'ضفنا لملاحظة «{name}». اتأكد إن الكمية ({quantity}) تكفّي كل اللي فيها.',
    en: 'The note on "{name}" has been added to. Check that {quantity} covers all of it.',
  },
  noteLeftOut: {
    ar: 'ملاحظة «{name}» اتملت، فما ضفناش: {note}',
    en: 'The note on "{name}" is full, so this was not added: {note}',
  },
  kept: {
    ar: 'كمية «{name}» بقت {quantity}، زي ما كانت في سلة حسابك.',
    en: '"{name}" is now {quantity}, as it was in your account\'s cart.',
  },
} satisfies Record<string, Bilingual>;

/**
 * Merges items into the cart, keeping both notes and the larger quantity of each product, within what can be bought.
 * Repeating a merge changes nothing. A line that had to change gets a notice, never a refusal.
 */
export async function mergeCart(tx: Tx, userId: string, items: (WantedLine | null)[]): Promise<MergedCart> {
  const inCart = new Map((await lockCart(tx, userId)).map((line) => [line.id, line]));
  const wanted = oneLineEach(items);
  const products = await findProducts(tx, [...wanted.keys()]);

  const notices: MergedCart['notices'] = [];
  function tell(kind: keyof typeof texts, productId: number | null, values: Values = {}): void {
    const product = products.get(productId ?? 0);
    notices.push({
      productId,
      message: fill(texts[kind][tx.lang], { name: product && nameIn(tx.lang, product), ...values }),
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
      const chosen = mergeLine(line, asked, (kind, values) => tell(kind, id, values));
      await writeLine(tx, userId, line, chosen);
      inCart.set(id, line);
    }
  }
  return { items: toCartLines(await readLines(tx, userId), tx.lang), notices };
}

type Tell = (kind: keyof typeof texts, values: Values) => void;

function mergeLine(old: Line, asked: Chosen, tell: Tell): Chosen {
  const { quantity: larger, note } = mergeLines(old, asked);
  const quantity = fitQuantity(old, larger);
  const values = { quantity, step: old.quantityStep };
  if (quantity < larger) tell('capped', values);
  else if (quantity > larger) tell(isWholesale(old) && larger < old.minQuantity ? 'raised' : 'rounded', values);
  else if (quantity !== asked.quantity) tell('kept', values);

  if (isNoteTooLong(note)) {
    tell('noteLeftOut', { note: asked.note ?? '' });
    return { quantity, note: old.note };
  }
  if (old.note && note !== old.note) tell('bothNotes', values);
  return { quantity, note };
}
