import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { JobFacts } from '../../../shared/workers/JobFacts.tsx';
import { PortfolioStrip } from '../../../shared/workers/PortfolioStrip.tsx';

/** The photos and facts of an offer's worker. */
export function PastWork({ offer: { worker, trackRecord } }: { offer: Offer }) {
  return (
    trackRecord && (
      <>
        <PortfolioStrip workerId={worker.id} preview={trackRecord.portfolio} />
        <JobFacts facts={trackRecord.facts} />
      </>
    )
  );
}
