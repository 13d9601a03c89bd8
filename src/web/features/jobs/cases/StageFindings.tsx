import type { Job } from '../../../../contract/api/jobs/jobs.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Checkbox, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useCaseTexts } from './texts.ts';

/** For a ruling that stops a project: which of its unaccepted stages were really done, and what it then costs. */
export function StageFindings({ job, ids, onChange }: { job: Job; ids: number[]; onChange: (ids: number[]) => void }) {
  const t = useCaseTexts();
  const format = useFormat();
  const open = job.stages.filter(({ status }) => status !== 'accepted');
  const found = open.filter(({ id }) => ids.includes(id));
  const price = addUp(job.staging?.earned ?? 0, ...found.map(({ amount }) => amount));
  const excess = addUp(job.bill.paid, -price);

  return (
    <>
      <ChoiceGroup label={t('stagesFoundDone')} className="gap-0!">
        {open.map(({ id, title, amount }) => (
          <Checkbox
            key={id}
            checked={ids.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))}
          >
            <UserText className="flex-1">{title}</UserText>
            <b>{format.pounds(amount)}</b>
          </Checkbox>
        ))}
      </ChoiceGroup>
      <Notice tone="info">
        {price > 0 ? t('stopsAt', { amount: format.pounds(price) }) : t('stopsWithNothing')}{' '}
        {excess > 0 && t('excessDueBack', { amount: format.pounds(excess) })}
      </Notice>
    </>
  );
}
