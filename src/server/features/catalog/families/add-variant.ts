import type { NewVariant } from '../../../../contract/api/catalog/families.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Actor, Context, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { withPictures } from '../../media/pictures.ts';
import { lockCatalogue } from '../lock-catalogue.ts';
import { shopPhotos } from '../photo-files.ts';
import { addPhoto } from '../product-photos.ts';
import { lockProducts, selectProducts } from '../product-rows.ts';
import { createProduct } from '../save-product.ts';
import { readFamily } from './family-rows.ts';
import { updateFamily } from './save-family.ts';

/**
 * Returns the new product's id. It gets its own copy of each photo, so that either product can remove one. `copyMore`
 * copies, in the same transaction, what a later feature keeps about the source.
 */
export async function addVariant(
  context: Context,
  admin: Actor,
  familyId: number,
  form: NewVariant,
  copyMore: (tx: Tx, copyId: number) => Promise<void>,
): Promise<number> {
  const source = await selectProducts(context).where('id', '=', form.copyOf).executeTakeFirst();
  const photos = await Promise.all((source?.photoKeys ?? []).map((key) => shopPhotos.copy(context, key)));

  return withPictures(context, photos, async (tx) => {
    const id = await copyMember(tx, admin, familyId, form);
    for (const photo of photos) if (photo) await addPhoto(tx, admin, id, photo.key);
    await copyMore(tx, id);
    return id;
  });
}

async function copyMember(tx: Tx, admin: Actor, familyId: number, form: NewVariant): Promise<number> {
  const { copyOf, values, ...own } = form;
  await lockCatalogue(tx);
  const { members } = await readFamily(tx, familyId);
  if (members.length >= limits.familyMembers) throw new Refusal('family.full');
  const locked = await lockProducts(
    tx,
    members.map(({ productId }) => productId),
  );
  const source = locked.find(({ id }) => id === copyOf);
  if (!source) throw badField('copyOf', 'notMember');

  // Its cost and its quantity prices go with its price: another shade shares them, and another size does not.
  const isPricedAlike = toPiastres(own.costPrice) === source.listPrice;
  const prices = isPricedAlike ? {} : { purchaseCost: null, quantityPrices: [] };
  const template = { ...source, ...prices, nameEn: null, barcode: null };
  const productId = await createProduct(tx, admin, { ...own, categoryId: source.categoryId }, template);
  await updateFamily(tx, admin, familyId, { members: [...members, { productId, values }] });
  return productId;
}
