import { limits } from '../../../../../contract/rules/limits.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import type { EditableRequest } from '../request-values.ts';
import { useProjectFormTexts } from './texts.ts';

export function DirectProjectNote() {
  return useProjectFormTexts()('directNote');
}

/** What an edit would do to the answers that the project has had. */
export function ProjectEditNote({ edited: { offerCount, project } }: { edited: EditableRequest }) {
  const t = useProjectFormTexts();
  const hasInspections = project !== null && project.inspectionsLeft < limits.inspections;
  const notes = [offerCount && t('editNote'), hasInspections && t('inspectionsStay')].filter(Boolean);
  return notes.length > 0 && <Notice tone="waiting">{notes.join(' ')}</Notice>;
}
