import { ReceiptText, Repeat, ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { LoggedJob, UsedProduct } from '../../../../contract/api/coming-back/homes.ts';
import type { HomeAddress } from '../../../../contract/api/coming-back/work.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { Fact, Money, UserText } from '../../../ui/Text.tsx';
import { ReminderButton } from '../reminders/ReminderButton.tsx';
import { useComingBackTexts } from '../texts.ts';
import { WorkHeading } from '../WorkHeading.tsx';
import { useLogTexts } from './texts.ts';
import { UsedProducts } from './UsedProducts.tsx';

interface Props {
  job: LoggedJob;
  products: UsedProduct[];
  address: HomeAddress;
  claimSheet: (requestId: number, close: () => void) => ReactNode;
}

export function JobEntry({ job, products, address, claimSheet }: Props) {
  const t = useLogTexts();
  const shared = useComingBackTexts();
  const format = useFormat();
  const { requestId, doneOn, isStopped, stages, extras } = job;
  return (
    <>
      <WorkHeading work={job}>
        {isStopped && <Badge tone="waiting">{t('stopped')}</Badge>}
        <p className="text-sm text-muted">{format.fullDate(doneOn)}</p>
        {stages.length > 0 && (
          <p className="text-sm">
            <span className="text-muted">{t('stagesDone')}</span> <UserText>{format.list(stages)}</UserText>
          </p>
        )}
        {extras.map((reason, index) => (
          <p key={index} className="text-sm">
            <span className="text-muted">{t('extra')}</span> <UserText>{reason}</UserText>
          </p>
        ))}
      </WorkHeading>
      <DoneBy job={job} />
      <Warranty job={job} claimSheet={claimSheet} />
      {products.length > 0 && <UsedProducts products={products} address={address} />}
      <div className="grid grid-cols-2 gap-x-2 gap-y-1 text-sm *:px-2 md:grid-cols-3">
        <ButtonLink icon={Repeat} to={paths.bookAgain(requestId)} className="max-md:col-span-2 max-md:text-base">
          {shared('bookAgain')}
        </ButtonLink>
        <ReminderButton requestId={requestId} variant="quiet" />
        <ButtonLink variant="quiet" icon={ReceiptText} to={paths.receipt(requestId)}>
          {t('receipt')}
        </ButtonLink>
      </div>
    </>
  );
}

function DoneBy({ job: { worker, serviceId, price } }: { job: LoggedJob }) {
  const t = useLogTexts();
  const trade = useServiceOf()(serviceId);
  const name = <bdi className="font-bold">{worker.name}</bdi>;
  return (
    <div className="relative flex min-h-12 items-center gap-3 leading-snug">
      <Avatar name={worker.name} photo={worker.isActive ? worker.profileImage : null} size="small" />
      <p className="min-w-0 flex-1">
        {worker.isActive ? (
          <Link to={paths.worker(worker.id)} className="covers-card hover:underline">
            {name}
          </Link>
        ) : (
          name
        )}
        <span className="block text-sm text-muted">{worker.isActive ? trade.name : t('accountClosed')}</span>
      </p>
      <p className="text-end">
        <Money amount={price} />
        <span className="block text-xs text-muted">{t('labour')}</span>
      </p>
    </div>
  );
}

function Warranty({ job, claimSheet }: Pick<Props, 'job' | 'claimSheet'>) {
  const t = useLogTexts();
  const format = useFormat();
  const { requestId, warrantyUntil, isUnderWarranty, hasOpenClaim } = job;
  if (!warrantyUntil) return null;
  const day = format.fullDate(warrantyUntil);
  if (!isUnderWarranty && !hasOpenClaim) return <Fact icon={ShieldOff}>{t('warrantyOver', { day })}</Fact>;

  const claim = !hasOpenClaim && (
    <Opens variant="outline" label={t('claim')} className="text-sm">
      {(close) => claimSheet(requestId, close)}
    </Opens>
  );
  return (
    <Notice tone={hasOpenClaim ? 'waiting' : 'success'} icon={ShieldCheck} actions={claim}>
      <b className="block">{t(isUnderWarranty ? 'warrantyUntil' : 'warrantyOver', { day })}</b>
      {hasOpenClaim && t('claimOpen')}
    </Notice>
  );
}
