import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { FlagButton } from '../../../features/flags/FlagButton.tsx';
import { PeopleTable } from '../../../features/people/PeopleTable.tsx';
import { PersonReview } from '../../../features/people/PersonReview.tsx';
import { PersonReviews } from '../../../features/reviews/ReviewLists.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminPeople() {
  const t = useConsoleTexts();
  const { userId } = useParams();
  return (
    <TablePage
      path={paths.admin.people()}
      title={t('people')}
      detail={
        userId && (
          <PersonReview
            key={userId}
            userId={userId}
            ratings={
              <PersonReviews userId={userId} cornerOf={(id, kind) => <FlagButton kind={kind} subjectId={id} />} />
            }
          />
        )
      }
    >
      <PeopleTable />
    </TablePage>
  );
}
