import { type ComponentProps, useEffect, useEffectEvent } from 'react';
import { defineTexts } from '../../../../i18n/define-texts.ts';
import { type ProblemChoices, ProblemTiles } from '../ProblemChoices.tsx';
import { withoutPhrases } from '../problems.ts';

/** Each is a picture's caption, and the line that it adds to the description. The list is model-labelled. */
const useWorkTexts = defineTexts({
  paintHome: { ar: 'دهان الشقة', en: 'Paint the flat' },
  treatDamp: { ar: 'علاج الرطوبة', en: 'Treat the damp' },
  paintDoors: { ar: 'دهان الأبواب', en: 'Paint the doors' },
  bathroom: { ar: 'تجديد حمّام', en: 'Refit a bathroom' },
  pipes: { ar: 'تغيير المواسير', en: 'Replace the pipes' },
  wiring: { ar: 'تأسيس كهربا', en: 'Wire the flat' },
  lights: { ar: 'تركيب الإضاءة', en: 'Fit the lighting' },
  units: { ar: 'تركيب كذا تكييف', en: 'Install several ACs' },
  moveUnits: { ar: 'نقل التكييفات', en: 'Move the ACs' },
  doors: { ar: 'تغيير الأبواب', en: 'Replace the doors' },
  cupboards: { ar: 'تفصيل دواليب', en: 'Build cupboards' },
  floors: { ar: 'سيراميك الشقة', en: 'Tile the flat' },
  plaster: { ar: 'محارة الشقة', en: 'Plaster the flat' },
  walls: { ar: 'بناء حيطان', en: 'Build walls' },
});

type Work = Parameters<ReturnType<typeof useWorkTexts>>[0];

const works: [trade: string, work: Work, picture: string][] = [
  ['painter', 'paintHome', 'room-paint'],
  ['painter', 'treatDamp', 'damp'],
  ['painter', 'paintDoors', 'door-paint'],
  ['plumber', 'bathroom', 'toilet'],
  ['plumber', 'pipes', 'burst-pipe'],
  ['electrician', 'wiring', 'breaker'],
  ['electrician', 'lights', 'chandelier'],
  ['ac', 'units', 'ac-install'],
  ['ac', 'moveUnits', 'ac-move'],
  ['carpenter', 'doors', 'door-stuck'],
  ['carpenter', 'cupboards', 'wardrobe'],
  ['builder', 'floors', 'tiles'],
  ['builder', 'plaster', 'plaster'],
  ['builder', 'walls', 'wall'],
];

/** Pictures of a trade's usual big jobs. */
export function WorkChoices(props: ComponentProps<typeof ProblemChoices>) {
  const t = useWorkTexts();
  const { service, description, onChange } = props;

  const dropOtherTrades = useEffectEvent((slug: string) => {
    const phrases = works.filter(([trade]) => trade !== slug).map(([, work]) => t(work));
    const rest = withoutPhrases(description, phrases);
    if (rest !== description) onChange(rest);
  });
  useEffect(() => dropOtherTrades(service.slug), [service.slug]);

  const own = works.filter(([trade]) => trade === service.slug);
  return <ProblemTiles {...props} problems={own.map(([, work, picture]) => ({ phrase: t(work), picture }))} />;
}
