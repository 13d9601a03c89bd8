import { useState } from 'react';
import type { VoiceNote } from '../../../contract/api/media/voice.ts';
import { api } from '../../platform/api.ts';
import { useUnsent } from '../../platform/storage/unsent.ts';
import { type Recording, useRecorder } from './recorder.ts';

export type VoiceDraft = ReturnType<typeof useVoiceDraft>;

/** A form's voice note, from the first tap to its upload. When editing, `saved` is the note that is already stored. */
export function useVoiceDraft(draft: string, saved: VoiceNote | null = null) {
  const unsent = useUnsent<Recording & { id?: number }>(`${draft}:voice`);
  const recorder = useRecorder((recording) => unsent.keep('note', recording));
  const [keepsSaved, setKeepsSaved] = useState(true);
  const old = keepsSaved ? saved : null;
  const note = unsent.kept.note ?? old;

  const read = () => unsent.read().note;

  return {
    recorder,
    note,
    hasOne: note !== null || recorder.isRecording,
    read,
    clear: unsent.dropAll,

    remove: (): void => {
      setKeepsSaved(false);
      void unsent.dropAll();
    },

    /** Gives the id to send. It uploads only once, so that a resent form has the same body. */
    async upload(): Promise<number | undefined> {
      await recorder.finish();
      const recording = read();
      if (!recording || recording.id) return (recording ?? old)?.id;
      const { id } = await api('POST /api/voice-notes', { body: { file: recording.sound } });
      await unsent.keep('note', { ...recording, id });
      return id;
    },
  };
}
