import { Camera, Images, Lightbulb, Lock, SendHorizontal } from 'lucide-react';
import type { Verification } from '../../../contract/api/workers/verification.ts';
import { type IdSide, idSides } from '../../../contract/rules/lifecycles/verification.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { mayBePhoto, shrinkPhoto } from '../../platform/photos.ts';
import { remember } from '../../platform/queries.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import idBack from '../../ui/art/id-back.svg';
import idFront from '../../ui/art/id-front.svg';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { FieldError, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { LocalPhoto, FilePicker } from '../../ui/pictures/Photo.tsx';
import { Fact } from '../../ui/Text.tsx';
import { useVerificationTexts } from './verification-texts.ts';
import { VerificationBadge } from './VerificationStatus.tsx';

const examples = { front: idFront, back: idBack };

export function IdForm({ verification }: { verification: Verification }) {
  const t = useVerificationTexts();
  const common = useControlTexts();
  const rules = useRules();
  const unsent = useUnsent('id');
  const { status } = verification;
  const isWanted = (side: IdSide) => (verification[side]?.status ?? 'rejected') === 'rejected';
  const canSend = status !== 'approved' && idSides.some((side) => isWanted(side) || unsent.kept[side]);

  const { form, field, errorOf, props, failure, isPending } = useApiForm({
    // `front` and `back` hold no value. They are fields so that an error can be shown beside its picture.
    initial: { front: '', back: '', idNumber: verification.idNumber ?? '' },
    draft: 'id',
    async send({ idNumber }) {
      const { front, back } = unsent.kept;
      return api('POST /api/Account/ids', {
        body: { idNumber, front: front && (await shrinkPhoto(front)), back: back && (await shrinkPhoto(back)) },
      });
    },
    done: t('sent'),
    failed: t('failed'),
    onDone(reply) {
      remember('GET /api/Account/ids', {}, reply);
      void unsent.dropAll();
      scrollTo(0, 0);
    },
  });
  for (const side of idSides)
    form.register(side, { validate: () => !isWanted(side) || Boolean(unsent.kept[side]) || common('idImages') });

  async function pick(side: IdSide, file: File): Promise<void> {
    if (!mayBePhoto(file)) return form.setError(side, { message: common('notAnImage') });
    await unsent.keep(side, file);
    form.clearErrors(side);
  }

  return (
    <Form {...props}>
      {canSend && (
        <Notice tone="waiting" icon={Lightbulb}>
          {t('tips')}
        </Notice>
      )}
      <div className="grid gap-4 md:grid-cols-2">
        {idSides.map((side) => (
          <Side
            key={side}
            side={side}
            stored={verification[side]}
            unsent={unsent.kept[side]}
            error={errorOf(side)}
            onPick={(file) => void pick(side, file)}
          />
        ))}
      </div>
      <TextField
        label={t('idNumber')}
        hint={canSend ? t('idNumberHint') : undefined}
        dir="ltr"
        inputMode="numeric"
        autoComplete="off"
        readOnly={!canSend}
        {...field('idNumber', rules.required)}
      />
      <Fact icon={Lock}>{t('privacy')}</Fact>
      <Failure>{failure}</Failure>
      {canSend && (
        <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('send')}
        </Button>
      )}
    </Form>
  );
}

interface SideProps {
  side: IdSide;
  stored: Verification[IdSide];
  unsent: Blob | undefined;
  error: string | undefined;
  onPick: (file: File) => void;
}

function Side({ side, stored, unsent, error, onPick }: SideProps) {
  const t = useVerificationTexts();
  const frame = 'aspect-8/5 w-full rounded-control bg-sand-100 object-contain p-2';
  const badge = unsent ? (
    <Badge tone="info" icon={Camera}>
      {t('unsent')}
    </Badge>
  ) : (
    <VerificationBadge status={stored?.status ?? 'unsubmitted'} />
  );
  const pickFirst = ([file]: File[]) => file && onPick(file);

  return (
    <div data-fault={error && ''}>
      <Section title={t(side)} aside={badge} className="h-full card p-4">
        {unsent ? (
          <LocalPhoto photo={unsent} alt={t(side)} className={frame} />
        ) : (
          <img src={stored?.url ?? examples[side]} alt={t(stored ? side : 'example')} className={frame} />
        )}
        {stored?.reasonRejection && !unsent && (
          <p className="text-sm font-bold whitespace-pre-line text-danger">{stored.reasonRejection}</p>
        )}
        <FieldError>{error}</FieldError>
        {stored?.status !== 'approved' && (
          <div className="mt-auto grid grid-cols-2 gap-2">
            <FilePicker
              variant={unsent || stored?.status === 'pending' ? 'tint' : 'primary'}
              icon={Camera}
              usesCamera
              onPick={pickFirst}
            >
              {t((unsent ?? stored) ? 'retake' : 'takePhoto')}
            </FilePicker>
            <FilePicker icon={Images} onPick={pickFirst}>
              {t('fromGallery')}
            </FilePicker>
          </div>
        )}
      </Section>
    </div>
  );
}
