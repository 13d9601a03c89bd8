import { Calculator } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useLogin } from '../../../platform/login.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useCalculators } from '../../calculators/api.ts';
import { useCalculatorLinkTexts } from '../../calculators/link-texts.ts';
import type { Picked } from './PickedQuantity.tsx';

const CalculatorSheet = laterSheet(async () => (await import('./CalculatorSheet.tsx')).CalculatorSheet);

/** Opens the calculators over a worker's offer or extra, if the shop has any. */
export function CalculatorButton(props: { picked: Picked[]; onChange: (picked: Picked[]) => void }) {
  const t = useCalculatorLinkTexts();
  const { data: kinds = [] } = useCalculators();
  const isWorker = useLogin()?.role === 'Worker';
  const [isOpen, setOpen] = useState(false);
  if (!isWorker || kinds.length === 0) return null;
  return (
    <>
      <Button variant="tint" icon={Calculator} onClick={() => setOpen(true)}>
        {t('fromRoom')}
      </Button>
      {/* Outside the form, or Enter in a measurement would send that. */}
      {isOpen &&
        createPortal(<CalculatorSheet kinds={kinds} {...props} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
