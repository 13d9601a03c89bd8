import { paths } from '../../../contract/rules/paths.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

const useTexts = defineTexts({
  title: { ar: 'الصنايعي ده مش بياخد شغل جديد دلوقتي', en: 'This worker is not taking new jobs now' },
  others: { ar: 'شوف صنايعية تانيين', en: 'See other workers' },
});

export function TakesNoJobs() {
  const t = useTexts();
  const others = <ButtonLink to={paths.workerDirectory}>{t('others')}</ButtonLink>;
  return <Notice tone="waiting" title={t('title')} actions={others} />;
}
