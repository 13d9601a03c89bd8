import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { FlagButton } from '../../../features/flags/FlagButton.tsx';
import { FlagTable } from '../../../features/flags/FlagTable.tsx';
import { FlagReview } from '../../../features/flags/FlagReview.tsx';
import { GivenRating } from '../../../features/reviews/GivenRating.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminFlags() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.flags()}
      title={t('flags')}
      detail={
        id && (
          <FlagReview
            key={id}
            id={id}
            showReview={(review) => (
              <GivenRating
                rating={review}
                cornerOf={(subjectId, kind) => <FlagButton kind={kind} subjectId={subjectId} />}
              />
            )}
          />
        )
      }
    >
      <FlagTable />
    </TablePage>
  );
}
