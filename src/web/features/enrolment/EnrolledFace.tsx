// For whoever reviews an unclaimed worker's ID.
import { paths } from '../../../contract/rules/paths.ts';
import { useApi } from '../../platform/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { useEnrolmentTexts } from './texts.ts';

function useEnrolment(userId: string) {
  return useApi('GET /api/admin/enrolments/{userId}', { params: { userId } });
}

export function EnrolledFace({ userId }: { userId: string }) {
  const t = useEnrolmentTexts();
  const photo = useEnrolment(userId).data?.profileImage;
  return photo && <img src={photo} alt={t('face')} />;
}

export function EnrolmentNote({ userId }: { userId: string }) {
  const t = useEnrolmentTexts();
  return (
    <Loaded query={useEnrolment(userId)} skeleton={<Skeleton count={1} shape="h-20 rounded-card" />}>
      {({ enrolledBy }) => (
        <div className="flex flex-wrap items-center justify-between gap-x-4 card p-4 text-sm">
          <p>{t('reviewNote', { name: enrolledBy.name })}</p>
          <ButtonLink variant="quiet" to={paths.admin.enrolments(userId)} className="-mx-4 -mb-2 md:-mt-2">
            {t('openEnrolment')}
          </ButtonLink>
        </div>
      )}
    </Loaded>
  );
}
