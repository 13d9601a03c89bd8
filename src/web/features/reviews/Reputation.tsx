import { Info } from 'lucide-react';
import { limits } from '../../../contract/rules/limits.ts';
import { factNames, ratingTags } from '../../../contract/rules/reputation.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useApi } from '../../platform/queries.ts';
import { hasFacts, JobFacts } from '../../shared/workers/JobFacts.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { workerFactsCall } from './calls.ts';
import { tagIcons, useTagLabels } from './tags.ts';

const useTexts = defineTexts({
  facts: { ar: 'من شغله على الموقع', en: 'From jobs on this site' },
  how: { ar: 'بنحسبها إزاي؟', en: 'How are these counted?' },
  arrivedOnTime: {
    ar: 'في الميعاد: دخّل كود الباب في خلال {{minutes}} دقيقة من الميعاد المتفق عليه. الغياب بيتحسب عليه، والشغلانة اللي ما نعرفش وصلها إمتى ما بتتحسبش.',
    en: 'On time: the door code was entered within {{minutes}} minutes of the agreed time. An absence counts against, and a job with no known arrival is left out.',
  },
  keptToPrice: {
    ar: 'بنفس السعر: المصنعية ما زادتش بعد الحجز. أي زيادة كانت بموافقة العميل، وممكن تكون لشغل هو طلبه. المعاينة والمستعجل ما بيتحسبوش، ولا المشروع اللي وقف من غير زيادة.',
    en: 'Kept to the price: no labour was added after booking. Every extra had the consent of the customer, and may have been for more work. Inspections, urgent calls and projects that stopped with no extra are left out.',
  },
  hiredAgain: {
    ar: 'طلبوه تاني: من العملاء اللي خلّص لهم شغل، كام واحد رجع اختاره بنفسه.',
    en: 'Hired again: of the customers with a completed job, how many chose this worker again.',
  },
  tags: { ar: 'العملاء قالوا في تقييماتهم', en: 'Customers said in their ratings' },
});

/** What a worker's jobs show and, apart from that, what customers tagged. A new worker has neither, and gets no card. */
export function Reputation({ workerId }: { workerId: string }) {
  const t = useTexts();
  const labelOf = useTagLabels();
  const { data } = useApi(...workerFactsCall(workerId));
  if (!data) return null;
  const { facts, tags } = data;
  const given = ratingTags.filter((tag) => tags[tag] > 0);
  if (!hasFacts(facts) && given.length === 0) return null;

  return (
    <div className="divide-y card px-4">
      {hasFacts(facts) && (
        <section aria-label={t('facts')} className="flex flex-col gap-2 py-4">
          <h2 className="text-lg">{t('facts')}</h2>
          <JobFacts facts={facts} isLarge />
          <Disclosure icon={Info} title={t('how')}>
            {factNames.map(
              (name) =>
                facts[name] && (
                  <p key={name} className="text-sm text-muted">
                    {t(name, { minutes: limits.onTimeMinutes })}
                  </p>
                ),
            )}
          </Disclosure>
        </section>
      )}
      {given.length > 0 && (
        <section aria-label={t('tags')} className="flex flex-col gap-2 py-4">
          <h2 className="text-sm text-muted">{t('tags')}</h2>
          <ul className="flex flex-wrap gap-2">
            {given.map((tag) => (
              <li key={tag} className="flex">
                <Badge tone="info" icon={tagIcons[tag]}>
                  {labelOf(tag)} <bdi>({tags[tag]})</bdi>
                </Badge>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
