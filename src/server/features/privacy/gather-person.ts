// Joins what each feature's `personal-data.ts` keeps about one person. Of other people it holds only what that person
// sees of them on the site. `erase-person.ts` joins the same files' erasures.
import type { Scope } from '../../platform/context.ts';
import { exportOutgoingMessages } from '../../platform/messages/personal-data.ts';
import { listKnownDevices } from '../accounts/known-devices.ts';
import { type exportAccount, exportLogins, listAvatarFiles } from '../accounts/personal-data.ts';
import { listConsents } from '../accounts/queries.ts';
import { exportAddresses } from '../addresses/personal-data.ts';
import { exportHours } from '../calendar/personal-data.ts';
import { exportCart } from '../cart/personal-data.ts';
import {
  exportChatReports,
  exportMessages,
  listChatImageFiles,
  selectChatVoiceNoteIds,
} from '../chat/personal-data.ts';
import { exportReminders } from '../coming-back/personal-data.ts';
import { exportSettlements, listCommissionReceiptFiles } from '../commission/personal-data.ts';
import { exportContactMessages } from '../contact/personal-data.ts';
import { exportDeliveries } from '../couriers/personal-data.ts';
import { exportCouponUses } from '../coupons/personal-data.ts';
import { exportEnrolment, listFaceFiles } from '../enrolment/personal-data.ts';
import { exportFavourites } from '../favourites/personal-data.ts';
import { exportFlags } from '../flags/personal-data.ts';
import { listPhotoFiles, listVoiceFiles } from '../media/personal-data.ts';
import { exportStaffNotes } from '../notes/personal-data.ts';
import { exportNotifications } from '../notifications/personal-data.ts';
import { exportClaims } from '../numbers/personal-data.ts';
import { exportBuyer, listReceiptFiles } from '../orders/personal-data.ts';
import { exportPortfolio, listPortfolioFiles } from '../portfolios/personal-data.ts';
import { exportPromotions, listPromotionFiles } from '../promotions/personal-data.ts';
import { exportParty } from '../requests/personal-data.ts';
import { exportJobRatings, exportProductRatings } from '../reviews/personal-data.ts';
import { exportWork, listIdFiles, listWaitingFaceFiles } from '../workers/personal-data.ts';

type Account = Awaited<ReturnType<typeof exportAccount>>;
type Options = { withChats: boolean };

/** In the order in which the export shows them. */
export async function gatherRecords(scope: Scope, account: Account, { withChats }: Options) {
  const { id: userId, role } = account;
  return {
    account,
    work: role === 'Worker' ? await exportWork(scope, userId) : undefined,
    hours: role === 'Worker' ? await exportHours(scope, userId) : undefined,
    enrolment: await exportEnrolment(scope, userId),
    consents: await listConsents(scope, userId),
    logins: await exportLogins(scope, userId),
    knownDevices: await listKnownDevices(scope, userId),
    ...(await exportAddresses(scope, userId)),
    ...(await exportReminders(scope, userId)),
    numberClaims: await exportClaims(scope, userId),
    ...(await exportParty(scope, userId, role)),
    ...(await exportJobRatings(scope, userId)),
    ...(await exportPromotions(scope, userId)),
    ...(await exportPortfolio(scope, userId)),
    ...(await exportSettlements(scope, userId)),
    ...(await exportBuyer(scope, userId)),
    ...(await exportDeliveries(scope, userId)),
    ...(await exportCouponUses(scope, userId)),
    ...(await exportProductRatings(scope, userId)),
    ...(await exportCart(scope, userId)),
    ...(await exportFavourites(scope, userId)),
    ...(await exportChatReports(scope, userId)),
    ...(await exportFlags(scope, userId)),
    ...(await exportStaffNotes(scope, userId)),
    ...(await exportContactMessages(scope, account)),
    ...(await exportNotifications(scope, userId)),
    messagesFromSite: await exportOutgoingMessages(scope, account),
    messages: withChats ? await exportMessages(scope, userId) : undefined,
  };
}

/** The paths of what the user uploaded, each in its largest size. */
export async function gatherFiles(scope: Scope, userId: string, { withChats }: Options): Promise<string[]> {
  return [
    ...(await listAvatarFiles(scope, userId)),
    ...(await listFaceFiles(scope, userId)),
    ...(await listWaitingFaceFiles(scope, userId)),
    ...(await listIdFiles(scope, userId)),
    ...(await listReceiptFiles(scope, userId)),
    ...(await listCommissionReceiptFiles(scope, userId)),
    ...(await listPromotionFiles(scope, userId)),
    ...(await listPortfolioFiles(scope, userId)),
    ...(await listPhotoFiles(scope, userId)),
    ...(withChats ? await listChatImageFiles(scope, userId) : []),
    ...(await listVoiceFiles(scope, userId, withChats ? undefined : selectChatVoiceNoteIds(scope.db, userId))),
  ];
}
