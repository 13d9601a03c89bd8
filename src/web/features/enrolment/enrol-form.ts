import { useState } from 'react';
import type { EarlierEnrolment } from '../../../contract/api/enrolment/enrolment.ts';
import { api, refusalOf } from '../../platform/api.ts';
import type { Body } from '../../platform/endpoints.ts';
import { useApiForm } from '../../platform/forms.ts';
import { dropDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import { toast } from '../../ui/toasts.ts';
import { type ShotName, shots } from './Shot.tsx';
import { useEnrolmentTexts } from './texts.ts';

const DRAFT = 'enrolment';

// The shots hold no value. They are fields so that an error can be shown beside its picture.
const blank = {
  phone: '',
  name: '',
  idNumber: '',
  face: '',
  front: '',
  back: '',
  serviceId: '',
  experience: '',
  districtId: '',
  hours: '',
};

export type Enrolling = ReturnType<typeof useEnrolForm>;

/** What is typed and photographed lasts through a reload, until it is sent or discarded. */
export function useEnrolForm(onEnrolled: (userId: string) => void) {
  const t = useEnrolmentTexts();
  const unsent = useUnsent(DRAFT);
  /** Another enrolment that has the number or the ID. */
  const [earlierId, setEarlierId] = useState<string>();

  async function finish(userId: string, message: string, districtId: string): Promise<void> {
    // The next worker is probably in the same street.
    saveDraft(DRAFT, { districtId });
    await unsent.dropAll();
    toast(message);
    onEnrolled(userId);
  }

  const apiForm = useApiForm({
    initial: blank,
    draft: DRAFT,
    keepsDraft: true,
    async send(values) {
      setEarlierId(undefined);
      const body = { ...values, ...unsent.read() } as unknown as Body<'POST /api/admin/enrolments'>;
      try {
        const { userId } = await api('POST /api/admin/enrolments', { body });
        await finish(userId, t('enrolled'), values.districtId);
      } catch (error) {
        const refusal = refusalOf(error);
        const earlier = refusal?.code === 'enrolment.exists' ? (refusal.data as EarlierEnrolment) : undefined;
        if (earlier?.isSameWorker) return finish(earlier.userId, t('enrolledAlready'), values.districtId);
        setEarlierId(earlier?.userId);
        throw error;
      }
    },
  });
  const { form } = apiForm;
  for (const shot of shots) form.register(shot, { validate: () => Boolean(unsent.read()[shot]) || t('pictureNeeded') });

  async function keepPicture(shot: ShotName, photo: Blob): Promise<void> {
    await unsent.keep(shot, photo);
    form.clearErrors(shot);
  }

  async function discard(): Promise<void> {
    dropDraft(DRAFT);
    form.reset(blank);
    apiForm.setFailure(undefined);
    setEarlierId(undefined);
    await unsent.dropAll();
  }

  return { ...apiForm, earlierId, pictures: unsent.kept, keepPicture, discard };
}
