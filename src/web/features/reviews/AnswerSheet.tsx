import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { JobRating } from '../../../contract/api/reviews/reviews.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Phrases } from '../../ui/forms/Choice.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';

const useTexts = defineTexts({
  title: { ar: 'رد على التقييم', en: 'Answer the rating' },
  once: {
    ar: 'ردّك هيظهر للكل تحت التقييم. هو رد واحد، وما بيتعدّلش.',
    en: 'Everyone will see your answer under the rating. You get one, and cannot change it.',
  },
  ready: { ar: 'ردود جاهزة', en: 'Ready answers' },
  thanks: { ar: 'شكرًا على ذوقك', en: 'Thank you for your kind words' },
  honoured: { ar: 'اتشرّفت بالشغل عندكم', en: 'It was a pleasure to work for you' },
  anyTime: { ar: 'تحت أمرك في أي وقت', en: 'Call on me any time' },
  noted: { ar: 'شكرًا، وهاخد بالي من ملاحظتك', en: 'Thank you, I will keep that in mind' },
  sorry: { ar: 'آسف إن الشغل ما عجبكش', en: 'I am sorry that you were not pleased' },
  willFix: { ar: 'كلّمني وأنا أجي أظبّطه', en: 'Message me and I will put it right' },
  asAgreed: { ar: 'عملت الشغل زي ما اتفقنا', en: 'I did the work as we agreed' },
  answer: { ar: 'ردّك', en: 'Your answer' },
  hint: { ar: 'ما تكتبش رقم العميل ولا عنوانه', en: "Leave out the customer's number and address" },
  needed: { ar: 'اختار رد جاهز، أو اكتب ردّك', en: 'Choose a ready answer, or write your own' },
  send: { ar: 'انشر الرد', en: 'Post the answer' },
  done: { ar: 'ردّك اتنشر', en: 'Your answer is posted' },
});

const LOWEST_GOOD_RATING = 4;
const forPraise = ['thanks', 'honoured', 'anyTime', 'noted'] as const;
const forComplaints = ['sorry', 'willFix', 'noted', 'asAgreed'] as const;

export function AnswerSheet({ rating: { id, rating }, onClose }: { rating: JobRating; onClose: () => void }) {
  const t = useTexts();
  const rules = useRules();
  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { answer: '' },
    draft: `rating-answer:${id}`,
    send: (body) => api('POST /api/ratings/{id}/answer', { params: { id }, body }),
    done: t('done'),
    onDone: onClose,
  });
  const typed = useWatch({ control: form.control, name: 'answer' });

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Form {...props}>
        <Notice tone="info">{t('once')}</Notice>
        <Phrases
          label={t('ready')}
          phrases={(rating >= LOWEST_GOOD_RATING ? forPraise : forComplaints).map((name) => t(name))}
          typed={typed}
          onPick={(phrase) => set('answer', phrase)}
        />
        <TextArea
          label={t('answer')}
          hint={t('hint')}
          rows={2}
          maxLength={limits.ratingAnswerLength}
          {...field('answer', rules.filled(t('needed')))}
        />
        <Failure>{failure}</Failure>
        <SheetFoot>
          <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
            {t('send')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
