import { ClipboardList } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { useRequest } from '../api.ts';

const useTexts = defineTexts({
  title: { ar: 'دي معاينة لمشروع رقم {{id}}', en: 'This is an inspection for project {{id}}' },
  open: { ar: 'افتح المشروع', en: 'Open the project' },
  quotesThere: { ar: 'المقايسات بتوصل في صفحة المشروع', en: "Quotes arrive on the project's page" },
  stillOpen: {
    ar: 'المشروع لسه مفتوح، وينفع تتحجز معاينة غيرها',
    en: 'The project is still open, and another inspection can be booked',
  },
});

/** From an inspection back to its project. */
export function BackToProject({ request, projectId }: { request: ServiceRequest; projectId: number }) {
  const t = useTexts();
  const project = useRequest(projectId).data?.project;
  const isOff = request.status === 'cancelled';
  const whileOpen = isOff && project?.inspectionsLeft ? 'stillOpen' : 'quotesThere';
  return (
    <LinkRow
      to={(request.relation === 'admin' ? paths.admin.request : paths.request)(projectId)}
      lead={<ClipboardList size={24} />}
      title={t('title', { id: projectId })}
      detail={t(project?.openUntil ? whileOpen : 'open')}
      isHighlighted={isOff}
    />
  );
}
