import { useEffect, useState } from 'react';
import type { Quote } from '../../../../contract/api/projects/quotes.ts';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { editableOffer, editableQuote } from '../../../../contract/rules/editable.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { ProjectDays } from '../../../../contract/rules/projects/stage-days.ts';
import { useLang } from '../../../i18n/language.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { isSame, keepEdits, noEdits, readEdits } from '../../../platform/editing/edits.ts';
import { dropDraft, readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import { totalOf } from '../../../shared/quotes/lines.ts';
import { useVoiceDraft, type VoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { useGoBack } from '../../../ui/go-back.ts';
import { isOpen, type Project } from './answers/offer-state.ts';
import { blankValues, type QuoteValues, termsOf, valuesOfOffer } from './quote-values.ts';
import { stageTitlesOf } from './ready-phrases.ts';
import { earliestStart, placed, usualPlan } from './stages/plan.ts';
import { useQuoteTexts } from './texts.ts';

export interface QuoteFormProps {
  request: ServiceRequest;
  project: Project;
  /** The trade's. */
  slug: string;
  /** The worker's open offer on the project, which sending replaces. It may be an offer to inspect. */
  open: Offer | undefined;
  /** The worker's latest quote for the project, whether open or not. */
  quote: Offer | undefined;
  /** The worker's last quote in the trade. */
  last: (Quote & { warrantyDays: number }) | undefined;
  days: ProjectDays;
}

/** The fields as the server compares them with `seen`. */
const fieldsOf = (offer: Offer) => ({
  ...editableOffer({
    ...offer,
    voiceNoteId: offer.voiceNote?.id ?? null,
    startsAt: offer.isOtherTime ? new Date(offer.startsAt) : null,
  }),
  ...editableQuote(offer),
});

const editable = (offer: Offer) => ({ ...fieldsOf(offer), offer });

/** A draft that says just what is stored was sent, though its answer never came. */
function dropSentDraft(draft: string, saved: QuoteValues): void {
  const drafted = { ...saved, ...readEdits(draft).typed };
  if (isSame(termsOf(drafted), termsOf(saved)) && drafted.voiceNoteId === saved.voiceNoteId) keepEdits(draft, noEdits);
}

/** The version of the project's terms that the worker wrote for. A draft keeps it, since it may be days old. */
function useSeenTerms(draft: string, present: number, hasWork: boolean) {
  const name = `${draft}:terms`;
  const [version, setVersion] = useState(() => readDraft<{ version: number }>(name).version ?? present);
  useEffect(() => (hasWork ? saveDraft(name, { version }) : dropDraft(name)), [name, hasWork, version]);
  return { version, acknowledge: () => setVersion(present), forget: () => dropDraft(name) };
}

export function useQuoteForm({ request, slug, open, quote, days }: QuoteFormProps) {
  const t = useQuoteTexts();
  const lang = useLang();
  const goBack = useGoBack();
  const draft = `quote:${request.id}`;
  const stored = quote && isOpen(quote) ? quote : undefined;
  const earliest = earliestStart(request.serviceDate);
  const readyTitles = stageTitlesOf(slug).map((title) => title[lang]);
  const [{ valuesOf, initial }] = useState(() => {
    const usualStages = placed(usualPlan(readyTitles), earliest, days);
    const of = (offer: Offer) => valuesOfOffer(offer, usualStages, lang);
    if (stored) dropSentDraft(draft, of(stored));
    return { valuesOf: of, initial: quote ? { ...of(quote), voiceNoteId: '' } : blankValues(usualStages) };
  });

  async function send(values: QuoteValues, seen: Record<string, unknown>) {
    const body = { ...termsOf(values), termsVersion: terms.version, voiceNoteId: await voice.upload(), seen };
    return editable(await api('POST /api/requests/{id}/offers', { params: { id: request.id }, body }));
  }

  const editForm = useEditForm({
    draft,
    stored: stored && editable(stored),
    valuesOf: ({ offer }) => valuesOf(offer),
    prepare: (): Promise<void> => voice.recorder.finish(),
    // A quote is sent whole, so all of it must be as this device last read it.
    save: ({ seen }, { offer }, values) => send(values, { ...fieldsOf(offer), ...seen }),
    adding: { initial, send: (values) => send(values, { id: open?.id ?? null, version: open?.version ?? null }) },
    done: t('sent'),
    failed: t('failed'),
    onDone() {
      void voice.clear();
      terms.forget();
      goBack(paths.request(request.id));
    },
  });
  const { form, values, set, offer } = editForm;
  const terms = useSeenTerms(draft, request.termsVersion, !isSame(values.items, stored ? valuesOf(stored).items : []));
  const voice: VoiceDraft = useVoiceDraft(
    draft,
    stored && {
      stored: stored.voiceNote,
      read: () => form.getValues('voiceNoteId'),
      set: (value) => set('voiceNoteId', value),
      offer: (value) => offer('voiceNoteId', () => value),
    },
  );

  form.register('items', {
    validate: (lines) =>
      totalOf(...lines) >= limits.labourMinPounds ||
      t(lines.some(({ unitPrice }) => unitPrice > 0) ? 'tooLittle' : 'noLines'),
  });
  for (const name of ['stages', 'exclusions', 'materials'] as const) form.register(name);

  return { ...editForm, voice, terms, stored, earliest, readyTitles };
}
