import { useState } from 'react';
import { cleanText } from '../../../contract/rules/input.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Place } from '../../../contract/rules/map-links.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { dropDraft, readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import { useVoiceDraft } from '../../shared/voice/voice-draft.ts';
import { type Outgoing, post } from './outbox.ts';

export type Address = Pick<Outgoing, 'chatId' | 'senderId' | 'receiverId'>;
export type MessageDraft = ReturnType<typeof useMessageDraft>;

/** The message that the user is writing. Every part is kept, across reloads, until it is sent. */
export function useMessageDraft(address: Address) {
  const name = `chat:${address.chatId}`;
  const [typed, setTyped] = useState(() => readDraft<{ text: string; place: Place }>(name));
  const files = useUnsent(name);
  const voice = useVoiceDraft(name);
  const { text = '', place } = typed;
  const { photo } = files.kept;
  const isTooLong = cleanText(text).length > limits.textLength;

  function change(more: typeof typed): void {
    setTyped({ ...typed, ...more });
    saveDraft(name, { ...typed, ...more });
  }

  async function send(): Promise<void> {
    // Cleared at once, so that a second tap finds nothing to send, and what the user types next is not wiped.
    setTyped({});
    dropDraft(name);
    if (voice.recorder.isRecording) await voice.recorder.finish();
    const message = { ...address, text: cleanText(text), place, photo: files.read().photo, recording: voice.read() };
    if (!message.text && !place && !message.photo && !message.recording) return;
    await Promise.all([post(message), files.dropAll(), voice.clear()]);
  }

  return {
    text,
    place,
    photo,
    voice,
    isTooLong,
    isEmpty: !cleanText(text) && !place && !photo && !voice.hasOne,
    change,
    attach: async (file: File) => files.keep('photo', await shrinkPhoto(file)),
    detach: files.dropAll,
    send: () => void (isTooLong || send()),
  };
}
