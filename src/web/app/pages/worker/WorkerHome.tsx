import { NumberInvitation } from '../../../features/accounts/security/NumberInvitation.tsx';
import { hoursCall } from '../../../features/calendar/calls.ts';
import { HoursLink } from '../../../features/calendar/HoursLink.tsx';
import { ownStatementCall } from '../../../features/commission/calls.ts';
import { DebtReminder } from '../../../features/commission/own/DebtNotice.tsx';
import { MoneyLeft } from '../../../features/jobs/payments/MoneyLeft.tsx';
import { Bell } from '../../../features/notifications/Bell.tsx';
import { PushInvitation } from '../../../features/notifications/PushInvitation.tsx';
import { PortfolioLink } from '../../../features/portfolios/PortfolioLinks.tsx';
import { useWorkerDay, WorkerDay } from '../../../features/requests/agenda/WorkerDay.tsx';
import { WorkerRequests } from '../../../features/requests/lists/WorkerRequests.tsx';
import { useVerification } from '../../../features/workers/api.ts';
import { FacePrompt } from '../../../features/workers/face/FacePrompt.tsx';
import { ReachInvitation } from '../../../features/workers/reach/ReachLinks.tsx';
import { RevenueCard, UploadReminder } from '../../../features/workers/Revenue.tsx';
import { VerificationLink, VerificationNotice } from '../../../features/workers/VerificationStatus.tsx';
import { HeadlineFigures, WorkerBanner } from '../../../features/workers/WorkerBanner.tsx';
import { later } from '../../../platform/later.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { useSiteName } from '../../../shared/site/site.ts';
import { AvailableSwitch } from '../../../shared/workers/AvailableSwitch.tsx';
import { AfterFirstRead, Loaded, Skeleton } from '../../../ui/States.tsx';

const OwnPromotions = later(async () => (await import('../../../features/promotions/OwnPromotions.tsx')).OwnPromotions);

export default function WorkerHome() {
  const isApproved = useLogin()?.isWorkerApproved ?? false;
  const day = useWorkerDay(undefined, isApproved);
  const hours = useApi(...hoursCall, { enabled: isApproved });
  const statement = useApi(...ownStatementCall, { enabled: isApproved });
  const verification = useVerification();
  // While debt stops new jobs, nothing else may promise to bring them.
  const isStopped = statement.data?.isStopped ?? false;
  // Hours that bring no bookings are worth a place above the new jobs.
  const areHoursFirst = !isStopped && (hours.data?.week.length === 0 || Boolean(hours.data?.pause));
  const hasVisits = day.data?.visits.some(({ isDone }) => !isDone) ?? false;
  return (
    <>
      <title>{useSiteName()}</title>
      <WorkerBanner corner={<Bell isOnDark />}>
        {isApproved && !isStopped && (
          <AvailableSwitch hasVisits={hasVisits} className="md:max-w-96 md:justify-self-end" />
        )}
      </WorkerBanner>
      <AfterFirstRead of={[day, hours, statement, verification]}>
        <Body isApproved={isApproved} isStopped={isStopped} areHoursFirst={areHoursFirst} />
      </AfterFirstRead>
    </>
  );
}

/** The order is a phone's. A wider screen has the requests beside the rest. */
function Body({ isApproved, isStopped, areHoursFirst }: Record<'isApproved' | 'isStopped' | 'areHoursFirst', boolean>) {
  return (
    <div className="page-width grid grid-cols-1 items-start gap-4 py-4 md:grid-cols-[22rem_minmax(0,1fr)] md:grid-rows-[auto_1fr] md:gap-x-6 md:py-8 lg:grid-cols-[28rem_minmax(0,1fr)]">
      {isApproved && (
        <div className="flex flex-col gap-3">
          <WorkerDay />
          <DebtReminder />
          <MoneyLeft />
          {areHoursFirst && <HoursLink />}
          <FacePrompt />
        </div>
      )}
      <div className="flex flex-col gap-3 md:col-start-2 md:row-span-2 md:row-start-1">
        {!isApproved && <Unverified />}
        {/* One at a time, so that they do not bury the new jobs. */}
        <div className="*:not-first:hidden empty:hidden">
          {!isStopped && <ReachInvitation />}
          {isApproved && <PushInvitation about="inviteForRequests" />}
        </div>
        {isApproved && <WorkerRequests promotions={<OwnPromotions />} isStopped={isStopped} />}
      </div>
      <div className="flex flex-col gap-3">
        {isApproved && <PortfolioLink isOnlyInvitation />}
        <NumberInvitation />
        <HeadlineFigures />
        <RevenueCard />
        {isApproved && !areHoursFirst && <HoursLink />}
        <UploadReminder />
      </div>
    </div>
  );
}

function Unverified() {
  return (
    <Loaded query={useVerification()} skeleton={<Skeleton count={1} />}>
      {(verification) => (
        <VerificationNotice verification={verification} actions={<VerificationLink status={verification.status} />} />
      )}
    </Loaded>
  );
}
