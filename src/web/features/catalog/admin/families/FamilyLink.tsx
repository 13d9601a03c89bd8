import { SwatchBook } from 'lucide-react';
import type { Product } from '../../../../../contract/api/catalog/catalog.ts';
import { paths, withQuery } from '../../../../../contract/rules/paths.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { useFamilyTexts } from './texts.ts';

/** Leads to the product's family, or to starting one with it. Without a product, to all the families. */
export function FamilyLink({ product }: { product?: Product }) {
  const t = useFamilyTexts();
  const link = (to: string, label: string) => (
    <ButtonLink variant="tint" icon={SwatchBook} to={to}>
      {label}
    </ButtonLink>
  );
  if (!product) return link(paths.admin.families(), t('families'));
  if (product.familyId) return link(paths.admin.families(product.familyId), t('openFamily'));
  return link(withQuery(paths.admin.families('new'), { product: product.id }), t('startFamily'));
}
