import type { GatewayWay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { api } from '../../platform/api.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useApi } from '../../platform/queries.ts';

export function useOrder(id: string) {
  return useApi('GET /api/orders/{id}', { params: { id } }, { refetchInterval: pollInterval, staleTime: 0 });
}

export function useQueueCounts() {
  return useApi('GET /api/admin/orders/counts', {}, { refetchInterval: pollInterval }).data;
}

/** Leaves the site for the gateway's page. */
export async function payAtGateway(id: number, wayToPay: GatewayWay): Promise<void> {
  const { checkoutUrl } = await api('POST /api/orders/{id}/pay', { params: { id }, body: { wayToPay } });
  location.assign(checkoutUrl);
}
