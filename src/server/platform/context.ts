import type { Logger } from 'pino';
import type { Role, AccessLevel } from '../../contract/api/endpoint.ts';
import type { Lang } from '../../contract/rules/lang.ts';
import type { StaffRole } from '../../contract/rules/staff.ts';
import type { Db } from './db/database.ts';
import { retryingDeadlocks } from './db/deadlocks.ts';
import type { FileStore } from './files/file-store.ts';
import type { Keys } from './keys.ts';
import type { Mailer } from './mail/mailer.ts';
import type { MailServer } from './mail/smtp.ts';
import type { OutgoingMessage } from './messages/tables.ts';
import type { CardGateway } from './payments/card-gateway.ts';
import type { PhoneProvider, ProviderLabel } from './phone/provider.ts';
import type { Fcm } from './push/fcm.ts';
import type { WebPush } from './push/web-push.ts';
import type { Queue, TaskOf } from './queue/queue.ts';
import type { AllRefusalTexts } from './refusal-texts.ts';

/** Who is calling. */
export interface Actor {
  id: string;
  role: Role;
  accessLevel: AccessLevel;
  /** Only for the role `Admin`. */
  staffRole?: StaffRole;
  /** Strict staff security is on, and this member of staff has yet to set up TOTP. */
  needsTotp?: boolean;
}

/** What a query needs. `now` is read once, and stays the same for the whole call. */
export interface Scope {
  db: Db;
  now: Date;
  lang: Lang;
  keys: Keys;
}

/** What an action needs. It gives no access to the network, the files, or the database outside its transaction. */
export interface Tx extends Scope {
  /** With `delay`, the task waits that many milliseconds. */
  enqueue: <Data extends object>(task: TaskOf<Context, Data>, data: Data, delay?: number) => Promise<void>;
  enqueueEach: <Data extends object>(task: TaskOf<Context, Data>, list: Data[]) => Promise<void>;
  /** Only their names: an action queues a phone message, and a task sends it. */
  phoneProviders: ProviderLabel[];
  /** The member of staff who is making a customer's or a worker's move for them. */
  clerkId?: string;
}

/** What the features bring to outgoing messages. */
export interface MessageParts {
  /** By purpose, for messages that are stored without a body. A writer gives undefined if one is no longer wanted. */
  writers: Partial<Record<string, (context: Context, message: OutgoingMessage) => Promise<object | undefined>>>;
  /** Each hears of every message that has failed for good. */
  onFailure: ((tx: Tx, message: OutgoingMessage) => Promise<void>)[];
  /** Each hears of every message that has failed, and that another way now tries to deliver. */
  onFallBack: MessageParts['onFailure'];
}

/** The parts of a running process. */
export interface Runtime {
  db: Db;
  clock: () => Date;
  keys: Keys;
  queue: Queue<Context>;
  files: FileStore;
  mailer: Mailer;
  /** The SMTP server behind `mailer`, if there is one. */
  mailServer: MailServer | undefined;
  /** In the order in which they are tried. Without any, email is the only way to log in. */
  phoneProviders: PhoneProvider[];
  messageParts: MessageParts;
  /** Without it, the shop takes no cards. */
  cards: CardGateway | undefined;
  webPush: WebPush;
  /** Without it, the mobile app gets no pushes. */
  fcm: Fcm | undefined;
  log: Logger;
  refusalTexts: AllRefusalTexts;
  isDemo: boolean;
  hasRateLimits: boolean;
  publicUrl: string | undefined;
  /** Set only when the web app, at `publicUrl`, is hosted apart from the API and its files. */
  apiUrl: string | undefined;
}

/** What a route or a task is given. */
export interface Context extends Scope, Runtime {
  transaction: <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;
}

export function createContext(runtime: Runtime, lang: Lang = 'ar'): Context {
  const { keys, queue, phoneProviders } = runtime;
  const now = runtime.clock();
  return {
    now,
    lang,
    transaction: (work) =>
      retryingDeadlocks(runtime.log, () =>
        runtime.db.transaction().execute((db) =>
          work({
            db,
            now,
            lang,
            keys,
            phoneProviders,
            enqueue: (task, data, delay) => queue.enqueue(db, task, data, delay),
            enqueueEach: (task, list) => queue.enqueueEach(db, task, list),
          }),
        ),
      ),
    // The spread comes last: V8 is ten times slower when properties follow one, and this runs on every call.
    ...runtime,
  };
}
