// The page for whoever is at home. Its reader may be old, and may never have seen the site, so it is large and has no buttons.
import { Info, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SharedVisit as Shared } from '../../../../../contract/api/requests/shared-visit.ts';
import { addUp } from '../../../../../contract/rules/money.ts';
import { defineTexts } from '../../../../i18n/define-texts.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { isAbsent } from '../../../../platform/api.ts';
import { useApi } from '../../../../platform/queries.ts';
import { LabourMethod } from '../../../../shared/payments/LabourMethod.tsx';
import { FaceChecked } from '../../../../shared/workers/WorkerLine.tsx';
import { Avatar } from '../../../../ui/pictures/Avatar.tsx';
import { Loaded } from '../../../../ui/States.tsx';
import { DoorCode } from '../DoorCode.tsx';
import { isAwaited } from '../phase.ts';
import { useVisitTexts } from '../visit-texts.ts';
import { DarkPanel } from '../VisitBanner.tsx';
import { VisitTrack } from '../VisitTrack.tsx';

/** The hub takes only logins, so this page polls. */
const POLL_MS = 15_000;

const useTexts = defineTexts({
  ended: { ar: 'اللينك ده مبقاش شغّال', en: 'This link no longer works' },
  endedNext: {
    ar: 'الزيارة خلصت أو اتلغت، أو اللي بعته وقّفه. كلّمه قبل ما تفتح الباب لحد.',
    en: 'The visit is over or called off, or the sender has stopped the link. Call the sender before you open the door.',
  },
  between: { ar: 'الصنايعي اعتذر ومش جاي', en: 'The worker is not coming' },
  betweenNext: {
    ar: 'لو اتحجز صنايعي غيره، صورته وكوده هيظهروا هنا. لحد ما يظهروا، ما تفتحش لحد.',
    en: 'If another is booked, the new photo and code will show here. Until then, open the door to nobody.',
  },
  newWorker: { ar: 'الصنايعي اتغيّر. ده الجديد، وكوده جديد.', en: 'The worker has changed, and so has the code.' },
  askSender: { ar: 'كلّم اللي بعت لك اللينك قبل ما تفتح.', en: 'Call whoever sent you this link before you open.' },
  notFresh: { ar: 'النت فاصل، فالكلام ده ممكن يكون قديم.', en: 'There is no connection, so this may be out of date.' },
  price: { ar: 'المصنعية المتفق عليها', en: 'The agreed price of the labour' },
  partPaid: { ar: 'اتدفع منها {{paid}}، والباقي {{left}}', en: '{{paid}} is paid, and {{left}} is left' },
  allPaid: { ar: 'اتدفعت كلها', en: 'All of it is paid' },
  noMore: {
    ar: 'أي زيادة لازم يوافق عليها اللي حجز.',
    en: 'Only whoever booked can agree to more.',
  },
});

export function SharedVisit({ token }: { token: string }) {
  const t = useTexts();
  const query = useApi(
    'POST /api/shared-visit',
    { body: { token } },
    // An ended link is not read again, or a dropped call would bring its old face and code back.
    { refetchInterval: POLL_MS, enabled: ({ state }) => !isAbsent(state.error) },
  );
  if (isAbsent(query.error)) return <Message title={t('ended')}>{t('endedNext')}</Message>;

  return (
    <Loaded query={query}>
      {({ serviceName, visit }) =>
        visit ? (
          <Visit visit={visit} trade={serviceName} isStale={query.isError} />
        ) : (
          <Message title={t('between')}>{t('betweenNext')}</Message>
        )
      }
    </Loaded>
  );
}

function Message({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div role="status" className="flex flex-col items-center gap-4 py-12 text-center text-xl">
      <Info size={96} className="rounded-full bg-amber-100 p-6 text-amber-800" />
      <h1 className="text-3xl">{title}</h1>
      <p>{children}</p>
    </div>
  );
}

function Warning({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="flex gap-3 rounded-card bg-danger-100 p-4 text-xl font-bold text-danger">
      <ShieldAlert size={28} className="mt-0.5" />
      <span>{children}</span>
    </p>
  );
}

function Visit({ visit, trade, isStale }: { visit: NonNullable<Shared['visit']>; trade: string; isStale: boolean }) {
  const t = useTexts();
  const visitTexts = useVisitTexts();
  const format = useFormat();
  const { worker, doorCode, price, paid } = visit;

  return (
    <>
      <DarkPanel>
        <div className="flex flex-col items-center text-center">
          <span className="mb-2 rounded-full ring-4 ring-white">
            <Avatar name={worker.name} photo={worker.profileImage} size="huge" />
          </span>
          <h1 className="max-w-full text-3xl font-extrabold">
            <bdi>{worker.name}</bdi>
          </h1>
          <p className="text-xl text-petrol-200">{trade}</p>
          {worker.isFaceChecked && <FaceChecked />}
        </div>
        <VisitTrack visit={visit} isLarge />
      </DarkPanel>
      {isStale && <Warning>{t('notFresh')}</Warning>}
      {visit.isNewWorker && isAwaited(visit) && <Warning>{t('newWorker')}</Warning>}
      {doorCode && isAwaited(visit) && <DoorCode code={doorCode} hasPhoto={worker.profileImage !== null} isLarge />}
      {!doorCode && visit.progress !== 'finished' && (
        <Warning>
          {visitTexts('codeStopped')}. {t('askSender')}
        </Warning>
      )}
      {doorCode && visit.isAtDoorWithoutCode && (
        <Warning>
          {visitTexts('arrivedWithoutCode')}. {t('askSender')}
        </Warning>
      )}
      <div className="flex flex-col card p-4 text-center text-lg">
        <h2 className="text-xl">{t('price')}</h2>
        <p className="text-3xl font-extrabold text-petrol-700">{format.pounds(price)}</p>
        <p>
          <LabourMethod method={visit.paymentMethod} />
        </p>
        {paid > 0 && (
          <p className="text-xl font-bold">
            {paid < price
              ? t('partPaid', { paid: format.pounds(paid), left: format.pounds(addUp(price, -paid)) })
              : t('allPaid')}
          </p>
        )}
        <p className="mt-2 border-t pt-2 text-muted">{t('noMore')}</p>
      </div>
    </>
  );
}
