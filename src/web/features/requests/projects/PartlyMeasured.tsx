import { Ruler } from 'lucide-react';
import { shortfallOf } from '../../../../contract/rules/projects/measures.ts';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { Notice } from '../../../ui/Notice.tsx';

const useTexts = defineTexts({
  shortfall: {
    ar: 'الأوض اللي ليها مقاسات {{rooms}} متر من {{area}}.',
    en: 'The measured rooms are {{rooms}} of the {{area}} m².',
  },
  posting: {
    ar: 'المقايسات بتتحسب منها، فضيف باقي الأوض لو داخلة في الشغل.',
    en: 'Quotes start from those, so add the other rooms if they are part of the work.',
  },
  quoting: { ar: 'الكميات محسوبة منها.', en: 'Quantities start from those.' },
  comparing: {
    ar: 'المقايسة ممكن تكون للأوض دي بس، فراجع كمياتها.',
    en: 'A quote may be for those rooms alone, so check its quantities.',
  },
});

/** Warns when a project's rooms leave much of its floor out. */
export function PartlyMeasured({ scope, when }: { scope: ProjectScope; when: 'posting' | 'quoting' | 'comparing' }) {
  const t = useTexts();
  const shortfall = shortfallOf(scope);
  return (
    shortfall && (
      <Notice tone="waiting" icon={Ruler}>
        {t('shortfall', shortfall)} {t(when)}
      </Notice>
    )
  );
}
