import { UserPlus } from 'lucide-react';
import { useNavigate, useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { EnrolForm } from '../../../features/enrolment/EnrolForm.tsx';
import { EnrolmentTable } from '../../../features/enrolment/EnrolmentTable.tsx';
import { OneEnrolment } from '../../../features/enrolment/OneEnrolment.tsx';
import { useEnrolmentTexts } from '../../../features/enrolment/texts.ts';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useSite } from '../../../shared/site/site.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';

export default function AdminEnrolments() {
  const t = useEnrolmentTexts();
  const navigate = useNavigate();
  const { userId } = useParams();
  const lacksPhones = useSite().data?.phoneChannels.length === 0;
  const open = (id: string) => void navigate(paths.admin.enrolments(id), { replace: true });
  const form = !lacksPhones && <EnrolForm onEnrolled={open} />;

  return (
    <TablePage
      title={t('title')}
      path={paths.admin.enrolments()}
      actions={
        !lacksPhones &&
        !userId && (
          <ButtonLink variant="main" icon={UserPlus} to={paths.admin.enrolments('new')}>
            {t('enrol')}
          </ButtonLink>
        )
      }
      detail={userId === 'new' ? form : userId && <OneEnrolment key={userId} userId={userId} />}
    >
      {lacksPhones && <Notice tone="info">{t('needsPhones')}</Notice>}
      <EnrolmentTable />
    </TablePage>
  );
}
