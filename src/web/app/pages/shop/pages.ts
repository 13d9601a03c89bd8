import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { categoriesCall, productCall, productsCall, similarProductsCall } from '../../../features/catalog/calls.ts';
import { calculatorCall, calculatorsCall } from '../../../shared/calculators/calls.ts';
import { photoSizes, srcSetOf } from '../../../shared/shop/photo-sources.ts';
import { buyers, everyRole, type Page, type Picture } from '../page.ts';

function coverOf(product: Product | undefined, imageSizes: string): Picture | undefined {
  const url = product?.coverImage[0];
  return url ? { imageSrcset: srcSetOf(url), imageSizes } : undefined;
}

export const shopPages: Page[] = [
  {
    path: paths.shop(':categoryId?'),
    layout: 'tabs',
    code: () => import('./Shop.tsx'),
    data: ({ params, isFiltered }) => [categoriesCall, calculatorsCall, !isFiltered && productsCall(params.categoryId)],
    picture: async (replyTo) => coverOf((await replyTo('GET /api/products'))?.items[0], photoSizes.card),
  },
  {
    path: paths.product(':id'),
    layout: 'task',
    code: () => import('./ProductDetails.tsx'),
    data: ({ params: { id = '' } }) => [productCall(id), similarProductsCall(id), calculatorCall(id), categoriesCall],
    picture: async (replyTo) => coverOf(await replyTo('GET /api/products/{id}'), photoSizes.page),
  },
  { path: paths.calculators, layout: 'task', code: () => import('./Calculators.tsx'), data: () => [calculatorsCall] },
  { path: paths.favouriteProducts, layout: 'tabs', roles: buyers, code: () => import('./FavouriteProducts.tsx') },
  { path: paths.cart, layout: 'task', code: () => import('./Cart.tsx') },
  { path: paths.addresses, layout: 'task', roles: buyers, code: () => import('./Addresses.tsx') },
  { path: paths.orders(), layout: 'tabs', roles: buyers, code: () => import('./OwnOrders.tsx') },
  { path: paths.orders(':id'), layout: 'tabs', roles: buyers, code: () => import('./Order.tsx') },
  { path: paths.invoice(':id'), layout: 'task', roles: everyRole, code: () => import('./OrderInvoice.tsx') },
  { path: paths.admin.runSheet(':id'), layout: 'task', roles: ['Admin'], code: () => import('./PrintedRun.tsx') },
  { path: paths.courier(), layout: 'task', code: () => import('./Courier.tsx') },
];
