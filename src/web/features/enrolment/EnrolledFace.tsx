import { paths } from '../../../contract/rules/paths.ts';
import { useApi } from '../../platform/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { useEnrolmentTexts } from './texts.ts';

/** For whoever reviews an unclaimed worker's ID. */
export function EnrolledFace({ userId }: { userId: string }) {
  const t = useEnrolmentTexts();
  const enrolment = useApi('GET /api/admin/enrolments/{userId}', { params: { userId } });
  return (
    <Loaded query={enrolment} skeleton={<Skeleton count={1} />}>
      {({ name, profileImage, enrolledBy }) => (
        <div className="flex items-center gap-4 card p-4">
          <Avatar name={name} photo={profileImage} size="large" />
          <div className="flex flex-col items-start text-sm">
            <p>{t('reviewNote', { name: enrolledBy.name })}</p>
            <ButtonLink variant="quiet" to={paths.admin.enrolments(userId)} className="-ms-4 -mb-2">
              {t('openEnrolment')}
            </ButtonLink>
          </div>
        </div>
      )}
    </Loaded>
  );
}
