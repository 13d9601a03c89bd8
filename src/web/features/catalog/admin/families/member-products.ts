import { useQueries } from '@tanstack/react-query';
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import { api, isAbsent } from '../../../../platform/api.ts';
import { useFamilyTexts } from './texts.ts';

const ROUTE = 'GET /api/admin/products/{id}';

export type MemberProduct = Partial<StockedProduct> & { name: string };

/** Finds a member's product, reading those that the saved family does not have. A draft may name a deleted one. */
export function useMemberProducts(ids: number[], saved: StockedProduct[]): (id: number) => MemberProduct {
  const t = useFamilyTexts();
  const savedOf = (id: number) => saved.find((product) => product.id === id);
  const others = [...new Set(ids)].filter((id) => !savedOf(id));
  const reads = useQueries({
    queries: others.map((id) => ({
      queryKey: [ROUTE, { params: { id } }],
      queryFn: () => api(ROUTE, { params: { id } }),
    })),
  });

  return (id) => {
    const read = reads[others.indexOf(id)];
    return savedOf(id) ?? read?.data ?? { name: isAbsent(read?.error) ? t('deletedProduct') : '…' };
  };
}
