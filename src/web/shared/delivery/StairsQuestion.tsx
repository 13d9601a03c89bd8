import { defineTexts } from '../../i18n/define-texts.ts';
import { later } from '../../platform/later.tsx';
import type { StairsControl } from './stairs.ts';

const StairsFields = later(async () => (await import('./StairsFields.tsx')).StairsFields);

const useTexts = defineTexts({
  sayFloor: { ar: 'اختار الدور', en: 'Choose the floor' },
  sayLift: { ar: 'قول لنا في أسانسير ولا لأ', en: 'Say whether there is a lift' },
});

interface Props {
  stairs: StairsControl;
  load: { isHeavy: boolean; weightKg: number; carryingFee: number };
}

/** Asks only what changes the price. Keep it in the form while the load is light too, so that its checks let go. */
export function StairsQuestion({ stairs, load }: Props) {
  const t = useTexts();
  const { floor, hasLift } = stairs.value;
  const [asksFloor, asksLift] = [load.isHeavy && stairs.asksFloor, load.isHeavy && stairs.asksLift];
  stairs.register('stairsAt');
  stairs.register('stairsFloor', { validate: () => !asksFloor || floor !== undefined || t('sayFloor') });
  stairs.register('stairsLift', { validate: () => !asksLift || hasLift !== undefined || t('sayLift') });
  return (asksFloor || asksLift) && <StairsFields stairs={stairs} load={load} />;
}
