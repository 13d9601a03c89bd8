import { MessageSquare, RefreshCw, SendHorizontal } from 'lucide-react';
import { useState } from 'react';
import { costOf } from '../../../../contract/rules/calculators/packs.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { measuresOf } from '../../../../contract/rules/projects/measures.ts';
import { useFormat } from '../../../i18n/format.ts';
import { isSame } from '../../../platform/editing/edits.ts';
import { later } from '../../../platform/later.tsx';
import { totalOf } from '../../../shared/quotes/lines.ts';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import { VoiceField } from '../../../shared/voice/VoiceField.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Step } from '../../../ui/forms/Step.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { ActionBar } from '../../../ui/Page.tsx';
import { Skeleton } from '../../../ui/States.tsx';
import { WarrantyChoices } from '../../jobs/warranty/WarrantyChoices.tsx';
import { ExclusionsField } from './ExclusionsField.tsx';
import { ProjectBrief } from './ProjectBrief.tsx';
import { type QuoteFormProps, useQuoteForm } from './quote-form.ts';
import { remeasured } from './quote-values.ts';
import { QuoteLines } from './QuoteLines.tsx';
import { priced } from './stages/plan.ts';
import { StagesEditor } from './stages/StagesEditor.tsx';
import { useQuoteTexts } from './texts.ts';
import { UnsavedQuote } from './UnsavedQuote.tsx';

const WARRANTY_DAYS = [0, 30, 90, 365];

// On a phone, these are below the first screen.
const QuoteMaterials = later(async () => (await import('./QuoteMaterials.tsx')).QuoteMaterials, {
  meanwhile: <Skeleton count={1} shape="h-40 rounded-card" />,
});

export function QuoteForm(props: QuoteFormProps) {
  const { request, project, slug, open, quote, days } = props;
  const t = useQuoteTexts();
  const format = useFormat();
  const quoteForm = useQuoteForm(props);
  const { values, field, set, errorOf, voice, terms, stored, earliest, readyTitles } = quoteForm;
  const { items, stages, exclusions, materials } = values;
  const total = totalOf(...items);
  const materialsCost = toPounds(costOf(...materials.map((line) => ({ product: line, quantity: line.quantity }))));
  const plusMaterials = materials.length > 0 && t('plusMaterials', { amount: format.pounds(materialsCost) });

  const [isRenewalChecked, setRenewalChecked] = useState(false);
  const isUnseen = terms.version !== request.termsVersion;
  const measured = remeasured(items, slug, measuresOf(project));
  function acknowledge(): void {
    terms.acknowledge();
    setRenewalChecked(true);
  }
  const checks = (
    <>
      {!isSame(measured, items) && (
        <Button
          className="px-1! text-sm"
          onClick={() => {
            set('items', measured);
            acknowledge();
          }}
        >
          {t('remeasure')}
        </Button>
      )}
      <Button variant="outline" className="px-1! text-sm" onClick={acknowledge}>
        {t('checked')}
      </Button>
    </>
  );

  const aloud = [
    ...items.map((line) => `${line.title} ${format.pounds(Math.abs(totalOf(line)))}`),
    t('labour', { amount: format.pounds(total) }),
    plusMaterials,
    ...priced(stages, total).map(({ title, amount, from }) =>
      format.list([title, format.weekdayAndDate(from), format.pounds(amount)]),
    ),
    exclusions.length > 0 && `${t('exclusions')}: ${format.list(exclusions)}`,
  ];

  return (
    <Form {...quoteForm.props} className="flex-1">
      <UnsavedQuote unsaved={quoteForm.unsaved} />
      {(isUnseen || (stored?.status === 'setAside' && !isRenewalChecked)) && (
        <div data-fault={isUnseen ? '' : undefined}>
          <Notice tone="waiting" icon={RefreshCw} title={t('projectChanged')} actions={checks}>
            {t('projectChangedText')}
          </Notice>
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5">
          <div className="flex flex-col gap-2">
            <ProjectBrief request={request} project={project} />
            {open?.isInspection && <Notice tone="info">{t('replacesInspection')}</Notice>}
            {stored?.status === 'pending' && <Notice tone="info">{t('isSent')}</Notice>}
            {quote && !stored && <Notice tone="info">{t('fromEarlier')}</Notice>}
          </div>
          <Step number={1} title={t('lines')} aside={total > 0 && <ReadAloud text={aloud} />}>
            <QuoteLines {...props} quoteForm={quoteForm} />
          </Step>
          <Step number={2} title={t('materials')}>
            <QuoteMaterials
              slug={slug}
              scope={project}
              picked={materials}
              error={errorOf('materials')}
              errorAt={(index) => errorOf(`materials.${index}.quantity`) ?? errorOf(`materials.${index}.note`)}
              onChange={(picked) => set('materials', picked)}
            />
          </Step>
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <Step number={3} title={t('stages')}>
            <StagesEditor
              {...{ stages, total, readyTitles, earliest, days }}
              error={errorOf('stages')}
              errorAt={(index) =>
                (['title', 'amount', 'from', 'to'] as const)
                  .map((name) => errorOf(`stages.${index}.${name}`))
                  .find(Boolean)
              }
              onChange={(next) => set('stages', next)}
            />
          </Step>
          <Step number={4} title={t('exclusions')}>
            <ExclusionsField
              slug={slug}
              exclusions={exclusions}
              error={
                errorOf('exclusions') ?? exclusions.map((_, index) => errorOf(`exclusions.${index}`)).find(Boolean)
              }
              onChange={(next) => set('exclusions', next)}
            />
          </Step>
          <WarrantyChoices
            usual={[...WARRANTY_DAYS, stored?.warrantyDays ?? 0]}
            given={Number(values.warrantyDays)}
            chosen={values.warrantyDays}
            {...field('warrantyDays')}
          />
          <Disclosure
            icon={MessageSquare}
            title={t('message')}
            summary={values.message}
            startsOpen={Boolean(values.message || values.voiceNoteId)}
          >
            <VoiceField voice={voice} />
            <TextArea label={t('message')} isLabelHidden rows={2} {...field('message')} />
          </Disclosure>
        </div>
      </div>
      <Failure>{quoteForm.failure}</Failure>
      <ActionBar note={plusMaterials}>
        <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={quoteForm.isPending}>
          <span className="flex-1 text-start">{t('send')}</span>
          {total > 0 && format.pounds(total)}
        </Button>
      </ActionBar>
    </Form>
  );
}
