import { Banknote, Clock, Repeat } from 'lucide-react';
import type { WorkerFacts } from '../../../contract/api/workers/facts.ts';
import { factLabels, factNames } from '../../../contract/rules/reputation.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

const useTexts = defineTexts({ ...factLabels, share: { ar: '{{part}} من {{total}}', en: '{{part}} of {{total}}' } });

const icons = { arrivedOnTime: Clock, keptToPrice: Banknote, hiredAgain: Repeat };

export const hasFacts = (facts: WorkerFacts) => factNames.some((name) => facts[name]);

/** What a worker's jobs show, each with its count. Small lines that fit a narrow column, or with `isLarge` a row of tiles. */
export function JobFacts({ facts, isLarge }: { facts: WorkerFacts; isLarge?: boolean }) {
  const t = useTexts();
  if (!hasFacts(facts)) return null;
  return (
    <ul className={isLarge ? 'grid auto-cols-fr grid-flow-col gap-2' : 'flex flex-col gap-1 text-xs'}>
      {factNames.map((name) => {
        const [fact, Icon] = [facts[name], icons[name]];
        if (!fact) return null;
        const share = t('share', { part: fact.count, total: fact.total });
        return isLarge ? (
          <li key={name} className="flex flex-col items-center rounded-control bg-sand-50 px-1 py-3 text-center">
            <Icon size={24} className="mb-1 text-petrol-700" />
            <b className="text-lg leading-snug font-extrabold">{share}</b>{' '}
            <span className="text-xs text-muted">{t(name)}</span>
          </li>
        ) : (
          <li key={name} className="flex gap-1.5 text-start">
            <Icon size={15} className="mt-0.5 flex-none text-petrol-700" />
            <span className="text-muted">
              {t(name)} <b className="whitespace-nowrap text-ink">{share}</b>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
