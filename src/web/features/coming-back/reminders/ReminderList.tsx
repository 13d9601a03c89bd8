import { BellRing, History, MapPin, Repeat } from 'lucide-react';
import type { Reminder } from '../../../../contract/api/coming-back/reminders.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import emptyBell from '../../../ui/art/empty-bell.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Empty, Loaded } from '../../../ui/States.tsx';
import { Fact, UserText } from '../../../ui/Text.tsx';
import { useReminders } from '../api.ts';
import { useComingBackTexts } from '../texts.ts';
import { WorkHeading } from '../WorkHeading.tsx';
import { ReminderButton } from './ReminderButton.tsx';
import { useReminderTexts, useRhythmWords } from './texts.ts';

export function ReminderList() {
  const t = useReminderTexts();
  const shared = useComingBackTexts();
  return (
    <Loaded query={useReminders()}>
      {(reminders) =>
        reminders.length === 0 ? (
          <Empty
            picture={emptyBell}
            title={t('none')}
            action={<ButtonLink to={paths.homeLog()}>{shared('homeLog')}</ButtonLink>}
          >
            {t('how')}
          </Empty>
        ) : (
          <ul className="flex flex-col gap-3">
            {reminders.map((reminder) => (
              <ReminderCard key={reminder.work.requestId} reminder={reminder} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function ReminderCard({ reminder }: { reminder: Reminder }) {
  const t = useReminderTexts();
  const shared = useComingBackTexts();
  const format = useFormat();
  const { describe } = useRhythmWords();
  const { work, address, nextOn, openRequestId } = reminder;
  return (
    <li className="flex flex-col gap-3 card p-3">
      <WorkHeading work={work}>
        <Fact icon={MapPin}>
          <UserText>{format.list([address.street, address.area])}</UserText>
        </Fact>
        <Fact icon={History}>{t('lastDone', { day: format.fullDate(work.doneOn) })}</Fact>
      </WorkHeading>
      <Notice tone="info" icon={BellRing}>
        <b className="block text-base">{describe(reminder)}</b>
        {openRequestId ? t('waits') : t('nextOn', { day: format.fullDate(nextOn) })}
      </Notice>
      <div className="grid grid-cols-2 gap-2 text-sm *:px-2">
        {openRequestId ? (
          <ButtonLink to={paths.request(openRequestId)}>{t('seeOpen')}</ButtonLink>
        ) : (
          <ButtonLink icon={Repeat} to={paths.bookAgain(work.requestId)}>
            {shared('bookAgain')}
          </ButtonLink>
        )}
        <ReminderButton requestId={work.requestId} label={t('change')} variant="outline" />
      </div>
    </li>
  );
}
