import { Calculator } from 'lucide-react';
import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useCalculators } from './api.ts';
import { useCalculatorLinkTexts } from './link-texts.ts';

/** From the shop to the calculators, if there are any. */
export function CalculatorsLink() {
  const t = useCalculatorLinkTexts();
  if (!useCalculators().data?.length) return null;
  return (
    <Link to={paths.calculators} className="flex min-h-12 items-center rounded-control">
      <span className="flex items-center gap-1.5 rounded-full bg-amber-100 px-3 py-1.5 text-sm font-bold text-amber-800">
        <Calculator size={18} />
        {t('workOut')}
      </span>
    </Link>
  );
}
