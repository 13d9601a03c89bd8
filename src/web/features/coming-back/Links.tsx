import { BellRing, NotebookText } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { useComingBackTexts } from './texts.ts';

export function HomeLogLink() {
  const t = useComingBackTexts();
  return <LinkRow to={paths.homeLog()} lead={<NotebookText size={22} />} title={t('homeLog')} />;
}

export function RemindersLink() {
  const t = useComingBackTexts();
  return <LinkRow to={paths.reminders} lead={<BellRing size={22} />} title={t('reminders')} />;
}
