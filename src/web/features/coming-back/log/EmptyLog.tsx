import { paths } from '../../../../contract/rules/paths.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Empty } from '../../../ui/States.tsx';
import { useLogTexts } from './texts.ts';

export function EmptyLog() {
  const t = useLogTexts();
  return (
    <Empty title={t('nothingYet')} action={<ButtonLink to={paths.home}>{t('findWorker')}</ButtonLink>}>
      {t('how')}
    </Empty>
  );
}
