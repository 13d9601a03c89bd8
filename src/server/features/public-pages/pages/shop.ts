import * as field from '../../../../contract/api/fields.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { mostOf } from '../../../../contract/rules/shop/product-rules.ts';
import { findCategory } from '../../catalog/categories.ts';
import { selectListedProducts, toProduct } from '../../catalog/product-rows.ts';
import { listCategories, listProducts } from '../../catalog/queries.ts';
import { listProductReviews } from '../../reviews/product-reviews.ts';
import { photoOfLink } from '../link-pictures.ts';
import { mainLinks } from './frame.ts';
import { linkList, paragraph, pounds, productCards, reviewSection, section } from './parts.ts';
import { aggregateOf, offerAt } from './schema-org.ts';
import { brief, type Site, type Subject } from './subject.ts';

const SHOWN = { products: 30, reviews: 10 };

const idIn = (text: string) => field.id.safeParse(text).data ?? 0;
const linkToCategory = ({ id, nameAr }: { id: number; nameAr: string }) => ({ name: nameAr, path: paths.shop(id) });

export async function shopPage({ context }: Site): Promise<Subject> {
  const categories = (await listCategories(context)).filter(({ productCount }) => productCount > 0);
  return { title: mainLinks.shop.name, body: linkList(categories.map(linkToCategory)) };
}

export async function categoryPage({ context }: Site, id: string): Promise<Subject | undefined> {
  const category = await findCategory(context, idIn(id));
  if (!category) return undefined;
  const { items } = await listProducts(context, { categoryId: category.id, grouped: true, pageSize: SHOWN.products });
  return {
    title: category.nameAr,
    image: photoOfLink('product', category.photoKey),
    canonicalPath: paths.shop(category.id),
    trail: [mainLinks.shop],
    body: productCards(items),
  };
}

export async function productPage({ context }: Site, id: string): Promise<Subject | undefined> {
  const row = await selectListedProducts(context).where('id', '=', idIn(id)).executeTakeFirst();
  if (!row) return undefined;

  const product = toProduct(row, 'ar');
  const { name, description, price, brand, rating, ratingCount } = product;
  const category = await findCategory(context, product.categoryId);
  const reviews = await listProductReviews(context, { productId: product.id }, { pageSize: SHOWN.reviews });
  const comments = reviews.items.filter(({ comment }) => comment);
  const isInStock = mostOf(product) > 0;
  const canonicalPath = paths.product(product.id);

  return {
    title: name,
    description: brief(pounds(price), description),
    image: photoOfLink('product', row.photoKeys[0]),
    canonicalPath,
    trail: [mainLinks.shop, ...(category ? [linkToCategory(category)] : [])],
    opening: [
      paragraph(`${pounds(price)} / ${product.unitName}، ${isInStock ? 'متوفر' : 'مش متوفر دلوقتي'}`),
      paragraph(brand && `الماركة: ${brand}`),
      paragraph(rating !== null && `التقييم ${rating} من 5، وعدد التقييمات ${ratingCount}`),
    ],
    body: [
      section('الوصف', paragraph(description)),
      reviewSection(comments.map((review) => ({ ...review, customerName: review.authorName }))),
    ],
    things: (addressOf) => [
      {
        '@type': 'Product',
        name,
        description: description ?? undefined,
        sku: product.sku,
        brand: brand ? { '@type': 'Brand', name: brand } : undefined,
        image: product.coverImage.map(addressOf),
        offers: {
          ...offerAt(price),
          url: addressOf(canonicalPath),
          availability: `https://schema.org/${isInStock ? 'InStock' : 'OutOfStock'}`,
        },
        aggregateRating: aggregateOf(rating, ratingCount),
      },
    ],
  };
}
