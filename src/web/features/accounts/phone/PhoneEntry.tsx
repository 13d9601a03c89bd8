import { User } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Login } from '../../../../contract/api/accounts/accounts.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { localPhone } from '../../../i18n/local-phone.ts';
import { readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import { CodeEntry } from '../../../shared/accounts/codes/CodeEntry.tsx';
import { NumberForm } from '../../../shared/accounts/codes/NumberForm.tsx';
import { changeOrderPhone, type WaitingTask } from '../../../shared/accounts/waiting-task.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { ActionBar } from '../../../ui/Page.tsx';
import { Consent } from '../Consent.tsx';
import type { Enter } from '../enter.ts';
import { AfterCode } from './AfterCode.tsx';
import { CourierNumber } from './CourierNumber.tsx';
import { drafts, usePhoneLogin } from './phone-login.ts';
import { usePhoneTexts } from './texts.ts';

interface Props {
  /** The kind of account to suggest, if the number has none. */
  isWorker?: boolean;
  /** The user came to register as a worker. */
  isJoining?: boolean;
  /** What waits for this login. It makes the account a customer's, and gives it what has been typed already. */
  task?: WaitingTask;
  /** Nothing else is on its page, so its button goes in the page's bar. */
  fillsPage?: boolean;
  enter: Enter;
  /** The other ways in, which show until the number is proved. */
  children: ReactNode;
}

/** The number being proved and the order's, when they differ. */
function twoNumbers(task: WaitingTask | undefined, sentTo: string | undefined) {
  if (task?.action !== 'order' || !task.phone || !sentTo) return undefined;
  const [own, inOrder] = [localPhone(sentTo), localPhone(task.phone)];
  return own === inOrder ? undefined : { own, inOrder };
}

/** A number and its code, which log in or open an account. */
export function PhoneEntry({ isWorker, isJoining, task, fillsPage, enter, children }: Props) {
  const t = usePhoneTexts();
  const [customersLogin, setCustomersLogin] = useState<Login>();
  const [callsOwn, setCallsOwn] = useState(true);
  const flow = usePhoneLogin(async (login, { number, isNewcomer }) => {
    const own = twoNumbers(task, number)?.own;
    if (own && callsOwn) changeOrderPhone(own);
    if (isJoining && login.role === 'Customer' && !isNewcomer) setCustomersLogin(login);
    // A worker can do nothing until the ID is in.
    else await enter(login, login.role === 'Worker' && !login.isWorkerApproved ? paths.workerDetails : undefined);
  });
  const { sender, proved } = flow;
  const numbers = twoNumbers(task, sender.sent?.to);
  const [name, setName] = useState(
    () => task?.name ?? readDraft<{ displayName: string }>(drafts.newcomer).displayName ?? '',
  );

  function changeName(displayName: string): void {
    setName(displayName);
    saveDraft(drafts.newcomer, { ...readDraft(drafts.newcomer), displayName });
  }
  // An account that exists has its name, so the field may be left empty.
  const nameField = task && !task.name && (
    <TextField
      label={t('yourName')}
      icon={User}
      autoComplete="name"
      value={name}
      onChange={({ target }) => changeName(target.value)}
    />
  );
  const known = task && { displayName: name, districtId: task.place?.districtId };
  const confirm = task && t(task.action);

  if (customersLogin) {
    return (
      <>
        <Notice tone="waiting" title={t('otherRole')}>
          {t('otherRoleNote')}
        </Notice>
        <Button onClick={() => setCustomersLogin(undefined)}>{t('otherNumber')}</Button>
        <Button variant="quiet" onClick={() => void enter(customersLogin)}>
          {t('enterAsClient')}
        </Button>
      </>
    );
  }
  if (proved)
    return (
      <AfterCode flow={flow} {...proved} role={isWorker ? 'Worker' : 'Customer'} known={known} confirm={confirm} />
    );

  const inBar = (button: ReactNode) => (
    <>
      {children}
      <ActionBar className="gap-0! pt-2! md:flex-col! md:items-stretch! md:*:flex-none!">
        {task && <Consent className="text-xs *:-mt-3 *:-mb-1" />}
        {button}
      </ActionBar>
    </>
  );
  const foot = fillsPage ? inBar : undefined;

  return (
    <>
      {sender.sent ? (
        <CodeEntry
          sent={sender.sent}
          sender={sender}
          answer={(answer) => flow.verify({ ...answer, ...known })}
          onFailure={flow.follow}
          confirm={confirm}
          foot={foot}
        >
          {nameField}
          {numbers && <CourierNumber {...numbers} isOwn={callsOwn} onChange={setCallsOwn} />}
        </CodeEntry>
      ) : (
        <NumberForm sender={sender} draft={drafts.number} known={task?.phone} foot={foot}>
          {nameField}
        </NumberForm>
      )}
      {!fillsPage && task && <Consent />}
      {/* The first login to an account that a clerk opened records consent too. */}
      {!task && sender.sent && <Consent lead={t('consentByLogin')} />}
      {!fillsPage && children}
    </>
  );
}
