import { defineTexts } from '../../i18n/define-texts.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { drawingAt } from '../trades/trade-art.ts';

const useTexts = defineTexts({
  title: { ar: 'عندك شغلانة كبيرة؟', en: 'Have a big job?' },
  detail: { ar: 'اطلب معاينات، وقارن المقايسات', en: 'Get it inspected, and compare quotes' },
});

/** Opens the request form as a project. `form` is its path, with whatever the page has filled in. */
export function BigJobLink({ form }: { form: string }) {
  const t = useTexts();
  return (
    <LinkRow
      to={`${form}${form.includes('?') ? '&' : '?'}project=1`}
      lead={<img src={drawingAt('room-paint')} alt="" width={48} height={48} loading="lazy" />}
      title={t('title')}
      detail={t('detail')}
    />
  );
}
