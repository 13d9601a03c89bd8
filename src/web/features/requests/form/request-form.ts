import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { AddressBook } from '../../../../contract/api/addresses/addresses.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { editableRequest } from '../../../../contract/rules/editable.ts';
import { cleanText } from '../../../../contract/rules/input.ts';
import { parsePounds } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { api } from '../../../platform/api.ts';
import { type Change, useEditForm } from '../../../platform/editing/edit-form.ts';
import { useLogin } from '../../../platform/login.ts';
import { sendOnce } from '../../../platform/once.ts';
import { readDraft } from '../../../platform/storage/drafts.ts';
import { guestDraftOf } from '../../../shared/accounts/guest-drafts.ts';
import { type TaskToSend, useGuestForm } from '../../../shared/accounts/task-to-send.ts';
import type { RequestTask } from '../../../shared/accounts/waiting-task.ts';
import { partsOfAddress, useAddress } from '../../../shared/addresses/address-form.ts';
import { knownAddresses, taskPlaceOf } from '../../../shared/addresses/address-values.ts';
import { useVoiceDraft, type VoiceDraft } from '../../../shared/voice/voice-draft.ts';
import { useGoBack } from '../../../ui/go-back.ts';
import { shown } from '../../jobs/shown.ts';
import { bodyToChange, bodyToPost } from './request-body.ts';
import { type RequestPhotos, useRequestPhotos } from './request-photos.ts';
import { addressNames, type EditableRequest, projectStart, type RequestValues, valuesOf } from './request-values.ts';
import { type Picked, startingValues } from './starting-values.ts';
import { useRequestFormTexts } from './texts.ts';

export interface RequestFormProps {
  initial: RequestValues;
  picked?: Picked;
  /** The customer came by a link for big jobs. */
  opensAsProject?: boolean;
  book: AddressBook;
  services: Service[];
  /** The worker that a direct request names. */
  worker?: Worker;
  /** The promotion that is being booked, which has a draft of its own. */
  promotionId?: number;
  /** In place of the usual draft's name. */
  draft?: string;
  /** In place of the usual note above "Send". */
  summaryOf?: (values: RequestValues) => string;
  /** The request being edited. */
  edited?: EditableRequest;
  toSend: TaskToSend<RequestTask>;
}

export type RequestFormState = ReturnType<typeof useRequestForm>;

/** `subject` is the id of the request that is edited, or of the worker that it names. */
export function requestDraftOf(subject?: number | string, promotionId?: number | string): string {
  return `request:${subject || 'new'}${promotionId ? `:${promotionId}` : ''}`;
}

/**
 * The state of the form that posts or edits a request, with its photos and its voice note. A guest's "Send" leads to
 * the last step, and the request is posted when the form opens again with a login.
 */
export function useRequestForm(given: RequestFormProps) {
  const { book, services, worker, promotionId, edited, toSend } = given;
  const t = useRequestFormTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const goBack = useGoBack();
  const isGuest = !useLogin();
  const ownDraft = given.draft ?? requestDraftOf(edited?.id ?? worker?.id, promotionId);
  const draft = isGuest ? guestDraftOf(ownDraft) : ownDraft;
  const toEditable = (request: ServiceRequest) => editableRequest(shown(request), services);

  // A promotion that has ended leaves the worker's plain form, which is not what was confirmed.
  const task = toSend.task?.draft === ownDraft ? toSend.task : undefined;
  const [start] = useState(() => startingValues(given, readDraft(draft)));
  const [asProject] = useState(
    () => given.opensAsProject && !readDraft<RequestValues>(draft).isProject && projectStart(),
  );

  async function post(values: RequestValues): Promise<EditableRequest> {
    const voiceNoteId = await voice.upload();
    const body = {
      ...(await bodyToPost(values)),
      description:
        cleanText(values.description) || voiceNoteId
          ? values.description
          : t(values.isProject ? 'seeWork' : 'seePhoto'),
      voiceNoteId,
      workerId: worker?.id,
      paymentMethod: worker && values.paymentMethod,
    };
    return toEditable(
      await sendOnce(draft, (idempotencyKey) => api('POST /api/requests', { body }, { idempotencyKey })),
    );
  }

  async function save(change: Change<RequestValues>, { id }: EditableRequest, values: RequestValues) {
    const body = {
      ...(await bodyToChange(change, values)),
      ...('voiceNoteId' in change && { voiceNoteId: (await voice.upload()) ?? null }),
    };
    return toEditable(await api('PATCH /api/requests/{id}', { params: { id }, body }));
  }

  const editForm = useEditForm({
    draft,
    stored: edited,
    valuesOf,
    dependsOn: partsOfAddress(addressNames),
    chosen: edited ? undefined : (task?.values ?? { ...start.chosen, ...asProject }),
    async prepare(): Promise<void> {
      await Promise.all([photos.sendAll(), voice.recorder.finish()]);
    },
    save,
    adding: { initial: start.initial, send: post },
    done: edited ? common('saved') : t('sent'),
    failed: t('failed'),
    onFailure: toSend.stop,
    onDone({ id }) {
      toSend.done();
      void voice.clear();
      if (edited) goBack(paths.request(id));
      else void navigate(paths.request(id), { replace: true });
    },
  });
  const { form, set, offer } = editForm;
  const voice: VoiceDraft = useVoiceDraft(
    draft,
    edited && {
      stored: edited.voiceNote,
      read: () => form.getValues('voiceNoteId'),
      set: (value) => set('voiceNoteId', value),
      offer: (value) => offer('voiceNoteId', () => value),
    },
  );
  const photos: RequestPhotos = useRequestPhotos(draft, {
    read: () => form.getValues('photoIds'),
    add: (id) => set('photoIds', [...form.getValues('photoIds'), id]),
    offer: (id) => offer('photoIds', (ids) => [...ids, id]),
  });
  const address = useAddress(editForm, {
    names: addressNames,
    draft: edited ? undefined : draft,
    isStreetOptional: !worker,
  });

  async function taskOf(all: RequestValues): Promise<RequestTask> {
    await voice.recorder.finish();
    // The account fills in the name and the number, and the photos get their ids as they go up.
    const { userName: _name, phone: _phone, photoIds: _photoIds, ...values } = all;
    const service = services.find(({ nameEn }) => nameEn === values.serviceName);
    const amount = parsePounds(values.price) ?? 0;
    return {
      action: 'request',
      returnTo: pathname + search,
      draft: ownDraft,
      values,
      amount,
      isInspection: values.isInspection && amount === service?.inspectionFee,
      isProject: values.isProject,
      place: taskPlaceOf(address.value),
      serviceId: service?.id ?? 0,
      serviceDate: values.serviceDate,
      preferredTime: values.preferredTime,
    };
  }

  const { props } = useGuestForm(toSend, editForm, {
    isReady: photos.isLoaded && voice.isLoaded,
    isAsConfirmed: () => task !== undefined,
    taskOf,
  });

  return {
    ...editForm,
    props,
    voice,
    photos,
    address: { ...address, known: knownAddresses(book) },
    isGuest,
    /** In a new request, a photo can stand in for the description. */
    hasPhotoForText: !edited && editForm.values.photoIds.length + photos.waiting.length > 0,
  };
}
