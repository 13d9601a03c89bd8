import type { Bilingual } from '../../../contract/rules/lang.ts';
import type { StaffRole } from '../../../contract/rules/staff.ts';

export type Channel = 'push' | 'mail';

/** A notice's text in both languages, whose `{gaps}` are filled from its `NoticeDetails`. */
export interface Notice extends Bilingual {
  /**
   * Where it goes besides the list in the app. A notice that needs an answer goes by push and mail. One that is worth a
   * glance now, but would be stale by the time that mail is read, goes by push alone.
   */
  channels: Channel[];
  /** With it, the notice also goes by WhatsApp or SMS to someone whom push does not bring to the page. */
  phone?: PhoneLine;
  /** It guards the site. No switch stops it, and it is mailed even once read, since a thief may be the one who read it. */
  isCompulsory?: true;
}

/**
 * One short line. Its only gaps are `{service}`, `{price}`, `{credit}`, `{when}`, `{day}`, `{time}`, `{slot}`,
 * `{id}` and `{inDistrict}`, since no user types those. The last brings its own space and preposition, and is
 * empty when there is no district.
 */
export interface PhoneLine extends Bilingual {
  /** It needs no answer, but an account with no email would otherwise not learn it. */
  isOnlyWithoutEmail?: true;
  /** A job or an order is made or ended. Earlier lines about the page are dropped, and a burst does not swallow it. */
  isTurningPoint?: true;
  /** Kinds of later notices about the same page that make it untrue. */
  endedBy?: string[];
  /** It goes at once: at night, beside a push, and past the reader's daily bound. */
  isUrgent?: true;
}

/** A feature's notices, by kind. Kinds are stored, so a released one is never removed or renamed. */
export type Notices = Record<string, Notice>;

/** The facts that are stored with a notice. Its text is made from them each time it is read. */
export interface NoticeDetails {
  id?: number;
  /** The start of a request's description. */
  job?: string;
  /** In place of `job`, for a menu job: the start of its items' names. */
  items?: Bilingual;
  /** The title of a project's stage. */
  stage?: string;
  name?: string;
  staffRole?: StaffRole;
  service?: Bilingual;
  product?: { nameAr: string; nameEn: string | null };
  area?: string;
  /** From the list of districts, whereas `area` may be typed. */
  district?: Bilingual;
  /** In piastres. */
  price?: number;
  /** In piastres: a coupon's part of a job's price, for its worker. It comes as a sentence, with its own space. */
  credit?: number;
  /** An ISO instant. `{time}` gives it without its day, and `{day}` without its time. */
  when?: string;
  /** An order's hours. `{delivery}` gives them as a sentence, with its own space, and is empty without them. */
  slot?: { startsAt: string; endsAt: string };
  /** The buyer's, on an order. It too comes as a sentence. */
  note?: string;
  reason?: string;
  rating?: number;
}
