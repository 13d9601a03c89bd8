import type { OrderMoveName } from './lifecycles/order.ts';
import type { RunMove } from './lifecycles/run.ts';

/** What the audit log records. These names are stored, so one that has been released is never removed or renamed. */
export type AuditAction =
  | `account.${'suspend' | 'restore' | 'export' | 'delete' | 'barId' | 'mailAgain'}`
  | `account.${'move' | 'grantClaim' | 'refuseClaim'}`
  | `admin.${'add' | 'changeRole'}`
  | `account.${'endLogin' | 'endLogins'}`
  | `totp.${'on' | 'off' | 'renewCodes' | 'reset' | 'resetByCommand'}`
  | `id.${'approved' | 'rejected' | 'faceApproved' | 'faceRejected'}`
  | 'idImage.view'
  | `enrolment.${'add' | 'correctNumber' | 'correctId' | 'invite' | 'drop'}`
  | `request.${'cancel' | 'assign' | 'reassign' | 'withdrawAssignment' | 'widen' | 'move'}`
  | `${'account' | 'request'}.${'note' | 'removeNote'}`
  | `caller.${'open' | 'confirm' | 'freeNumber' | 'correctNumber' | 'postRequest' | 'postCall' | 'book' | 'sendDoorCode'}`
  | `caller.${'acceptOffer' | 'approveExtra' | 'declineExtra' | 'answerDate' | 'complete' | 'cancelRequest'}`
  | `caller.${'acceptStage' | 'sayMissing' | 'stopProject' | 'goOn'}`
  | `caller.${'placeOrder' | 'cancelOrder' | 'keepOrder'}`
  | 'case.resolve'
  | 'visitAlert.close'
  | `chatReport.${'view' | 'close'}`
  | `flag.${'removed' | 'kept'}`
  | 'contact.close'
  | `settlement.${'record' | 'void' | 'payOut' | 'voidPayout' | 'refuseReceipt'}`
  | `order.${OrderMoveName | 'export'}`
  | `run.${RunMove | 'plan'}`
  | `return.${'accepted' | 'refused'}`
  | `refund.${'record' | 'send'}`
  | `family.${'create' | 'update' | 'dissolve'}`
  | `coupon.${'add' | 'change' | 'delete'}`
  | `product.${'create' | 'update' | 'delete' | 'count' | 'calculator' | 'photos' | 'import' | 'export'}`
  | `menu.${'add' | 'change' | 'publish' | 'hide' | 'move' | 'picture'}`
  | `category.${'save' | 'delete'}`
  | `unit.${'save' | 'delete'}`
  | `synonyms.${'save' | 'delete'}`
  | `settings.${'update' | 'logo' | 'testMail' | 'testPhone' | 'strictOn' | 'strictOff'}`
  | 'service.save'
  | `district.${'add' | 'change' | 'hide'}`
  | 'page.save';

/** The prefixes of those names, in the groups that the console filters by. */
export const auditAreas = {
  people: ['account', 'admin', 'totp', 'id', 'idImage', 'enrolment'],
  jobs: ['request', 'caller', 'case', 'visitAlert', 'settlement'],
  reports: ['chatReport', 'flag', 'contact'],
  orders: ['order', 'run', 'return', 'refund', 'coupon'],
  catalogue: ['product', 'category', 'unit', 'synonyms', 'menu'],
  settings: ['settings', 'service', 'district', 'page'],
} as const;

export type AuditArea = keyof typeof auditAreas;
export const auditAreaNames = Object.keys(auditAreas) as AuditArea[];
