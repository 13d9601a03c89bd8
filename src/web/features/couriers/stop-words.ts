import type { Door } from '../../../contract/api/couriers/runs.ts';
import { useFormat } from '../../i18n/format.ts';
import { useStopTexts } from './texts.ts';

export function useStopWords() {
  const t = useStopTexts();
  const format = useFormat();
  return {
    place: ({ city, state }: Door) => format.place({ area: city, city: state }),
    /** "Floor 4, no lift", or null when the buyer gave no floor. */
    stairs({ floor, hasLift }: Door): string | null {
      if (floor === null) return null;
      if (floor === 0) return t('groundFloor');
      return format.list([t('floor', { floor }), ...(hasLift === null ? [] : [t(hasLift ? 'lift' : 'noLift')])]);
    },
    cash: (cash: number) => (cash > 0 ? format.pounds(cash) : t('paid')),
    weight: (kg: number) => t('kg', { weight: kg.toLocaleString('en', { maximumFractionDigits: 1 }) }),
    orders: (ids: number[]) => format.list(ids.map((id) => t('order', { id }))),
  };
}
