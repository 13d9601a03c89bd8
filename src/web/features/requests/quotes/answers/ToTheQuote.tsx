import { Ruler } from 'lucide-react';
import { canMoveRequest } from '../../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { useRequest } from '../../api.ts';
import { useRequestWording } from '../../lists/wording.ts';
import { QuoteLink } from './QuoteLink.tsx';
import { useAnswerTexts } from './texts.ts';

const tight = 'gap-1! px-1! text-sm';

/** On an inspection's page, for its worker. The quote is offered for as long as the project takes one. */
export function ToTheQuote({ projectId }: { projectId: number }) {
  const t = useAnswerTexts();
  const wording = useRequestWording();
  const { data: project } = useRequest(projectId);
  if (!project) return null;

  const actions = (
    <>
      {canMoveRequest('makeOffer', project) && <QuoteLink request={project} className={tight} />}
      <ButtonLink variant="outline" to={paths.request(projectId)} className={tight}>
        {t('openProject')}
      </ButtonLink>
    </>
  );
  return (
    <Notice tone="plain" icon={Ruler} title={t('isOfProject')} actions={actions}>
      {wording.size(project)}
    </Notice>
  );
}
