import { paths } from '../../../../contract/rules/paths.ts';
import { useVerification } from '../../../features/workers/api.ts';
import { IdForm } from '../../../features/workers/IdForm.tsx';
import { useVerificationTexts } from '../../../features/workers/verification-texts.ts';
import { VerificationNotice } from '../../../features/workers/VerificationStatus.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';

export default function WorkerDetails() {
  const t = useVerificationTexts();
  return (
    <Page title={t('title')}>
      <Loaded query={useVerification()}>
        {(verification) => (
          <>
            <VerificationNotice
              verification={verification}
              actions={verification.isVendorApproved && <ButtonLink to={paths.home}>{t('seeRequests')}</ButtonLink>}
            />
            <IdForm verification={verification} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
