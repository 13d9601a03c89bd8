import tell from '../../ui/art/step-1.svg';
import compare from '../../ui/art/step-2.svg';
import receive from '../../ui/art/step-3.svg';
import { Badge } from '../../ui/Badge.tsx';
import { Arch } from '../../ui/pictures/Arch.tsx';
import { Heading } from './Heading.tsx';
import { useLandingTexts } from './texts.ts';

const pictures = { tell, compare, receive };

export function Steps() {
  const t = useLandingTexts();
  return (
    <section className="bg-sand-100">
      <div className="page-width flex flex-col gap-3 py-8 md:gap-6 md:py-16">
        <Heading title={t('stepsTitle')} lead={t('stepsLead')} />
        <ol className="grid gap-3 md:gap-5 lg:grid-cols-3">
          {(['tell', 'compare', 'receive'] as const).map((step, index) => (
            <li key={step} className="flex items-center gap-4 card p-4 md:p-5">
              <Arch picture={pictures[step]} className="h-24 w-21 md:h-33 md:w-28" />
              <div className="flex flex-col gap-1">
                <Badge tone="waiting">{t('step', { number: index + 1 })}</Badge>
                <h3 className="text-lg md:text-xl">{t(step)}</h3>
                <p className="text-sm text-muted md:text-base">{t(`${step}How`)}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
