import { PaintBucket } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useCalculators } from '../../calculators/api.ts';
import { useHomeTexts } from '../../calculators/home/texts.ts';
import type { Picked } from './PickedQuantity.tsx';

const HomeSheet = laterSheet(async () => (await import('./HomeSheet.tsx')).HomeSheet);

type Kind = 'paint' | 'tiles';

interface Props {
  /** The calculators that suit the trade, the likeliest first. */
  wanted: Kind[];
  scope: ProjectScope;
  roomNames: string[];
  picked: Picked[];
  onChange: (picked: Picked[]) => void;
}

/** Shown if the project has a size, and the shop has something to work out for it. */
export function HomeButton({ wanted, ...props }: Props) {
  const t = useHomeTexts();
  const { data: stocked = [] } = useCalculators();
  const [isOpen, setOpen] = useState(false);
  const kinds = wanted.filter((kind) => stocked.includes(kind));
  const hasSize = props.scope.rooms.length > 0 || props.scope.floorArea !== null;
  if (kinds.length === 0 || !hasSize) return null;
  return (
    <>
      <Button icon={PaintBucket} onClick={() => setOpen(true)}>
        {t('workOut')}
      </Button>
      {/* Outside the form, or Enter in its search would send that. */}
      {isOpen && createPortal(<HomeSheet kinds={kinds} {...props} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
