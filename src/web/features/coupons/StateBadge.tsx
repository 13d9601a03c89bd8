import { CalendarClock, CalendarX, CircleCheck, CirclePause, CircleSlash } from 'lucide-react';
import type { CouponState } from '../../../contract/rules/shop/prices/coupons.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useCouponAdminTexts } from './texts.ts';

const looks = {
  running: { tone: 'success', icon: CircleCheck },
  paused: { tone: 'waiting', icon: CirclePause },
  notStarted: { tone: 'info', icon: CalendarClock },
  ended: { tone: 'plain', icon: CalendarX },
  usedUp: { tone: 'plain', icon: CircleSlash },
} as const;

export function StateBadge({ state }: { state: CouponState }) {
  const t = useCouponAdminTexts();
  return <Badge {...looks[state]}>{t(state)}</Badge>;
}
