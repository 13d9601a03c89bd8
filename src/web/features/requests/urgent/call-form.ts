import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { AddressBook } from '../../../../contract/api/addresses/addresses.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import { cleanLine, cleanText } from '../../../../contract/rules/input.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { useLogin } from '../../../platform/login.ts';
import { sendOnce } from '../../../platform/once.ts';
import { readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import { guestDraftOf } from '../../../shared/accounts/guest-drafts.ts';
import { type TaskToSend, useGuestForm } from '../../../shared/accounts/task-to-send.ts';
import type { UrgentTask } from '../../../shared/accounts/waiting-task.ts';
import { addressIn, fieldsOf, useAddress } from '../../../shared/addresses/address-form.ts';
import {
  type AddressValues,
  knownAddresses,
  pinAndParts,
  startingAddress,
  taskPlaceOf,
} from '../../../shared/addresses/address-values.ts';
import { useVoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { shown } from '../../jobs/shown.ts';
import { useRequestPhotos } from '../form/request-photos.ts';
import { useRequestFormTexts } from '../form/texts.ts';
import { useReadiness } from './api.ts';
import { useCallTexts } from './texts.ts';

export const CALL_DRAFT = 'request:urgent';
const REQUEST_DRAFT = 'request:new';
const names = { street: 'address' } as const;

export interface CallFormProps {
  services: Service[];
  book: AddressBook;
  toSend: TaskToSend<UrgentTask>;
  /** The trade and the words of the search that led here. */
  picked: { slug: string | null; description?: string };
}

function placeOf({ districtId, city, area }: AddressValues) {
  if (districtId) return { districtId };
  return city && cleanLine(area) ? { city, area } : undefined;
}

/** They replace a draft's, which is about an earlier emergency. */
function pickedValues({ services, picked: { slug, description } }: Pick<CallFormProps, 'services' | 'picked'>) {
  const trade = services.find((service) => service.slug === slug);
  if (!trade && !description) return undefined;
  return { ...(trade && { serviceId: String(trade.id) }), ...(description && { description }) };
}

/** The state of the form that makes an urgent call. It opens on the first trade and the last used address. */
export function useCallForm({ services, book, toSend, picked }: CallFormProps) {
  const t = useCallTexts();
  const formTexts = useRequestFormTexts();
  const navigate = useNavigate();
  const isGuest = !useLogin();
  const draftOf = (name: string) => (isGuest ? guestDraftOf(name) : name);
  const draft = draftOf(CALL_DRAFT);
  const [initial] = useState(() => ({
    serviceId: String(services[0]?.id),
    description: '',
    photoIds: [] as number[],
    paymentMethod: 'cash',
    ...fieldsOf(startingAddress(addressIn(readDraft(draft), names), book), names),
  }));
  type Values = typeof initial;

  async function send({ serviceId, description, paymentMethod }: Values): Promise<{ id: number }> {
    // Read before the uploads, since it is the fee that was on screen at the tap.
    const expectedFee = toSend.task?.amount ?? fee;
    const [voiceNoteId] = await Promise.all([voice.upload(), photos.sendAll()]);
    const body = {
      serviceId,
      description: cleanText(description) || voiceNoteId ? description : formTexts('seePhoto'),
      voiceNoteId,
      photoIds: form.getValues('photoIds'),
      ...placeOf(address.value),
      address: addressLine(address.value),
      ...pinAndParts(address.value),
      paymentMethod,
      expectedFee,
    };
    return shown(
      await sendOnce(draft, (idempotencyKey) => api('POST /api/requests/urgent', { body }, { idempotencyKey })),
    );
  }

  const apiForm = useApiForm<Values, { id: number }>({
    initial,
    draft,
    chosen: toSend.task?.values ?? pickedValues({ services, picked }),
    send,
    failed: t('failed'),
    onFailure(error) {
      toSend.stop();
      // These must stay on screen beside the button, which a toast would not.
      const refusal = refusalOf(error);
      const stays = refusal?.code === 'urgent.feeChanged' || refusal?.code === 'urgent.tooMany';
      if (stays) apiForm.setFailure(refusal.message);
      return stays;
    },
    onDone({ id }) {
      toSend.done();
      void voice.clear();
      void navigate(paths.request(id), { replace: true });
    },
  });
  const { form, set } = apiForm;
  const values = form.watch();
  const voice = useVoiceDraft(draft);
  const addPhoto = (id: number) => set('photoIds', [...form.getValues('photoIds'), id]);
  const photos = useRequestPhotos(draft, { read: () => form.getValues('photoIds'), add: addPhoto, offer: addPhoto });
  const address = useAddress(apiForm, { names, draft });

  const service = services.find(({ id }) => String(id) === values.serviceId);
  const place = placeOf(address.value);
  const { data: readiness } = useReadiness(service && place && { serviceId: service.id, ...place });
  // The list of trades is kept for minutes, so this fee is the fresher.
  const fee = readiness?.fee ?? service?.urgentFee;

  const { props } = useGuestForm(toSend, apiForm, {
    isReady: photos.isLoaded && voice.isLoaded,
    async taskOf({ photoIds: _photoIds, ...confirmed }): Promise<UrgentTask> {
      await voice.recorder.finish();
      return {
        action: 'urgent',
        returnTo: paths.urgent,
        draft: CALL_DRAFT,
        values: confirmed,
        serviceId: Number(confirmed.serviceId),
        amount: fee ?? 0,
        place: taskPlaceOf(address.value),
      };
    },
  });

  /** The request form opens with what was typed here, and keeps any words that it has already. */
  function carryToRequestForm(): void {
    const drafted = readDraft<{ description: string }>(draftOf(REQUEST_DRAFT));
    const description = [...new Set([drafted.description, values.description])].filter(Boolean).join('\n');
    saveDraft(draftOf(REQUEST_DRAFT), { ...drafted, description, ...fieldsOf(address.value, names) });
  }

  return {
    ...apiForm,
    props,
    values,
    service,
    fee,
    readiness,
    voice,
    photos,
    address: { ...address, known: knownAddresses(book) },
    carryToRequestForm,
  };
}
