import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { percent } from '../../../i18n/format.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { Row } from '../../../ui/Text.tsx';
import { useProductPageTexts } from './texts.ts';

export function ProductFacts({ product }: { product: Product }) {
  const t = useProductPageTexts();
  const shop = useShopTexts();
  const { brand, barcode, quantityStep, weightKg, discount } = product;
  return (
    <dl className="flex flex-col gap-2 card p-4">
      {brand && (
        <Row label={t('brand')}>
          <bdi className="wrap-anywhere">{brand}</bdi>
        </Row>
      )}
      <Row label={shop('available')}>{product.availableQuantity}</Row>
      <Row label={shop('unit')}>{product.unitName}</Row>
      {quantityStep !== 1 && <Row label={t('soldIn')}>{formatQuantity(quantityStep, product)}</Row>}
      {weightKg !== null && <Row label={t('weight')}>{t('kilos', { weight: weightKg })}</Row>}
      <Row label={shop('orderType')}>{shop(product.orderType, { least: product.minQuantity })}</Row>
      <Row label={shop('discount')}>{discount > 0 ? percent(discount) : shop('noDiscount')}</Row>
      <Row label={shop('returnPolicy')}>{shop(product.isReturnable ? 'returnAllowed' : 'returnNotAllowed')}</Row>
      <Row label={shop('sku')}>
        <bdi className="wrap-anywhere">{product.sku}</bdi>
      </Row>
      {barcode && (
        <Row label={t('barcode')}>
          <bdi className="wrap-anywhere">{barcode}</bdi>
        </Row>
      )}
    </dl>
  );
}
