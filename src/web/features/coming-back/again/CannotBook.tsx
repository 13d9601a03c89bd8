import { paths } from '../../../../contract/rules/paths.ts';
import emptySearch from '../../../ui/art/empty-search.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Empty } from '../../../ui/States.tsx';
import { useComingBackTexts } from '../texts.ts';
import { useAgainTexts } from './texts.ts';

/** Stands in for the form, with the server's refusal or else because the job's trade is hidden. */
export function CannotBook({ refusal }: { refusal?: string }) {
  const t = useAgainTexts();
  const shared = useComingBackTexts();
  if (refusal) {
    const toRequests = <ButtonLink to={paths.ownRequests}>{t('seeRequests')}</ButtonLink>;
    return <Empty picture={emptySearch} title={refusal} action={toRequests} />;
  }

  const ways = (
    <>
      <ButtonLink to={paths.home}>{t('seeTrades')}</ButtonLink>
      <ButtonLink variant="quiet" to={paths.reminders}>
        {shared('reminders')}
      </ButtonLink>
    </>
  );
  return (
    <Empty picture={emptySearch} title={t('tradeHidden')} action={ways}>
      {t('tradeHiddenHow')}
    </Empty>
  );
}
