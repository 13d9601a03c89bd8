import type { Reason } from '../../../contract/api/dispatch/dispatch.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useDistanceText } from '../../shared/workers/Distance.tsx';
import { useExclusionTexts } from './worker-texts.ts';

const useReasonTexts = defineTexts({
  ended: { ar: 'انتهى الطلب.', en: 'The request has ended.' },
  assigned: { ar: 'أُسند إلى صنايعي، وننتظر رده.', en: 'It is assigned, and waits for the yes.' },
  booked: { ar: 'الطلب محجوز.', en: 'The request is booked.' },
  datePassed: { ar: 'فات موعده، ويحتاج إلى موعد جديد.', en: 'Its date has passed, and it needs a new one.' },
  hasOffers: { ar: 'وصلته عروض تنتظر رد العميل.', en: 'It has offers, which wait for the customer.' },
  namedSilent: {
    ar: 'لم يرد الصنايعي الذي اختاره العميل.',
    en: 'The worker whom the customer chose has not answered.',
  },
  namedDeclined: { ar: 'اعتذر الصنايعي الذي اختاره العميل.', en: 'The worker whom the customer chose has declined.' },
  unanswered: {
    ar: 'لم يقبله أحد. أُبلغ: {{told}}، فتحه: {{opened}}، اعتذر: {{declined}}.',
    en: 'Nobody has taken it. Told: {{told}}, opened: {{opened}}, declined: {{declined}}.',
  },
  notTaken: { ar: 'يوجد صنايعية مطابقون، ولم يُحجز أحد منهم.', en: 'Some workers match, and none of them is booked.' },
  allDeclined: {
    ar: 'اعتذر كل من وصلهم الطلب ({{declined}}).',
    en: 'All whom it reached have declined ({{declined}}).',
  },
  nobodyMatched: { ar: 'لا يطابقه أي صنايعي.', en: 'No worker matches it.' },
  nearest: { ar: 'أقرب المستبعدين {{who}}: {{why}}.', en: 'The nearest left out is {{who}}: {{why}}.' },
});

const wantsOthers: Reason['kind'][] = ['unanswered', 'allDeclined', 'nobodyMatched'];

/** Says in a sentence or two why a request has no worker. */
export function useReasonText(): (reason: Reason) => string {
  const t = useReasonTexts();
  const exclusionText = useExclusionTexts();
  const distanceOf = useDistanceText();
  const format = useFormat();

  return ({ kind, nearest, ...counts }) => {
    if (!nearest || !wantsOthers.includes(kind)) return t(kind, counts);
    const who = format.list(
      [`\u2068${nearest.name}\u2069`, distanceOf(nearest.distanceKm)].flatMap((part) => part ?? []),
    );
    return `${t(kind, counts)} ${t('nearest', { who, why: exclusionText(nearest.exclusion) })}`;
  };
}
