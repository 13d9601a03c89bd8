import { Banknote, Clock, Ruler } from 'lucide-react';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Fact, UserText } from '../../../ui/Text.tsx';
import { RequestPicture } from '../lists/RequestPicture.tsx';
import { useRequestWording } from '../lists/wording.ts';
import { PartlyMeasured } from '../projects/PartlyMeasured.tsx';
import type { Project } from './answers/offer-state.ts';
import { useQuoteTexts } from './texts.ts';

/** What the quote is for. */
export function ProjectBrief({ request, project }: { request: RequestSummary; project: Project }) {
  const t = useQuoteTexts();
  const wording = useRequestWording();

  return (
    <div className="flex flex-col gap-2 card p-3">
      <div className="flex gap-3">
        <RequestPicture request={request} />
        <div className="min-w-0 flex-1">
          <p className="line-clamp-4 font-bold">
            <UserText>{wording.title(request)}</UserText>
          </p>
          <div className="flex flex-wrap gap-x-3">
            {(project.floorArea ?? project.rooms[0]) && <Fact icon={Ruler}>{wording.size(request)}</Fact>}
            <Fact icon={Clock}>{wording.when(request)}</Fact>
            {request.price > 0 && <Fact icon={Banknote}>{t('budget', { amount: wording.price(request) })}</Fact>}
          </div>
        </div>
      </div>
      {request.voiceNote && <SavedVoiceNote note={request.voiceNote} />}
      <PartlyMeasured scope={project} when="quoting" />
    </div>
  );
}
