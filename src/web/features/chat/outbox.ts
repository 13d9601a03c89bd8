// Messages that the server has not yet acknowledged. They are kept in IndexedDB, and sent one at a time, in order.
import { get, update } from 'idb-keyval';
import type { Message } from '../../../contract/chat.ts';
import { api, refusalOf } from '../../platform/api.ts';
import { isLive } from '../../platform/connection.ts';
import { invoke } from '../../platform/hub.ts';
import { newKey } from '../../platform/once.ts';
import { reread } from '../../platform/queries.ts';
import type { Recording } from '../../platform/recorder.ts';
import { createSignal } from '../../platform/signal.ts';
import { takeMessages } from './messages.ts';

const KEY = 'outbox';
const RETRY_MS = 5000;

export interface Outgoing {
  /** The server knows a resend by this. */
  clientId: string;
  chatId: number;
  senderId: string;
  receiverId: string;
  text: string;
  place?: { lat: number; long: number };
  photo?: Blob;
  recording?: Recording;
  /** What their uploads gave. */
  image?: string;
  voiceNoteId?: number;
  /** The server's reason. It then waits for her, and holds up no other. */
  refusal?: string;
}

export const outbox = createSignal<Outgoing[]>([]);

const loaded = get<Outgoing[]>(KEY).then(
  (stored = []) => outbox.set(stored),
  () => undefined,
);

async function change(edit: (waiting: Outgoing[]) => Outgoing[]): Promise<void> {
  await loaded;
  outbox.set(edit(outbox.get()));
  // The edit, and not its result, so that two tabs do not overwrite each other. Without IndexedDB it lives as long as the page.
  await update<Outgoing[]>(KEY, (stored = []) => edit(stored)).catch(() => undefined);
}

function amend(clientId: string, more: Partial<Outgoing>): Promise<void> {
  return change((waiting) => waiting.map((one) => (one.clientId === clientId ? { ...one, ...more } : one)));
}

/** Resolves once it is safely kept. */
export async function post(message: Omit<Outgoing, 'clientId'>): Promise<void> {
  const outgoing = { ...message, clientId: newKey() };
  await change((waiting) => [...waiting, outgoing]);
  void flush();
}

export function discard(clientId: string): Promise<void> {
  return change((waiting) => waiting.filter((one) => one.clientId !== clientId));
}

/** With new uploads, since the old ones may be what was refused. */
export async function retry(clientId: string): Promise<void> {
  await amend(clientId, { refusal: undefined, image: undefined, voiceNoteId: undefined });
  await flush();
}

let isFlushing = false;
let timer: number | undefined;

export async function flush(): Promise<void> {
  await loaded;
  const next = outbox.get().find(({ refusal }) => refusal === undefined);
  if (!next || isFlushing || !isLive.get()) return;
  clearTimeout(timer);

  isFlushing = true;
  const isSettled = await settle(next).finally(() => (isFlushing = false));
  if (isSettled) await flush();
  else timer = setTimeout(() => void flush(), RETRY_MS);
}

/** False when it is worth trying again. */
async function settle(outgoing: Outgoing): Promise<boolean> {
  try {
    takeMessages([await deliver(outgoing)]);
    await discard(outgoing.clientId);
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal || refusal.statusCode >= 500 || [401, 429].includes(refusal.statusCode)) return false;
    await amend(outgoing.clientId, { refusal: refusal.message });
    void reread('GET /api/Chat/conversations/{chatId}');
  }
  return true;
}

async function deliver(outgoing: Outgoing): Promise<Message> {
  const { clientId, chatId, senderId, receiverId, text, place, photo, recording } = outgoing;
  let { image, voiceNoteId } = outgoing;
  if (photo && !image) {
    image = await api('POST /api/Chat/upload', { body: { file: photo } });
    await amend(clientId, { image });
  }
  if (recording && !voiceNoteId) {
    voiceNoteId = (await api('POST /api/voice-notes', { body: { file: recording.sound } })).id;
    await amend(clientId, { voiceNoteId });
  }
  return invoke(
    'SendMessage',
    chatId,
    senderId,
    receiverId,
    text,
    image,
    place?.lat,
    place?.long,
    clientId,
    voiceNoteId,
  );
}
