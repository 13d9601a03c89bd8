/** Every way in which the API says no, with its HTTP status. A published code never changes. */
export const refusalStatuses = {
  'input.invalid': 400,
  'input.unreadable': 400,
  'input.tooLarge': 413,
  'auth.required': 401,
  'auth.forbidden': 403,
  'auth.wrongCredentials': 401,
  'auth.emailUnverified': 403,
  'auth.workerUnapproved': 403,
  'auth.resetUnproven': 403,
  'account.emailTaken': 409,
  'code.wrong': 400,
  'code.expired': 400,
  'code.tooManyTries': 429,
  'code.tooManyToday': 429,
  'code.resendTooSoon': 429,
  'photo.notAnImage': 400,
  'photo.tooLarge': 413,
  'photo.tooManyPixels': 413,
  'file.linkExpired': 403,
  'verification.alreadyApproved': 409,
  'verification.notPending': 409,
  'verification.changed': 409,
  'verification.idNumberTaken': 409,
  'request.wrongState': 409,
  'request.changed': 409,
  'request.priceUnconfirmed': 409,
  'request.caseOpen': 409,
  'request.datePassed': 409,
  'request.alreadyRated': 409,
  'offer.changed': 409,
  'offer.notOpen': 409,
  'case.closed': 409,
  'category.notEmpty': 409,
  'product.hasOrders': 409,
  'product.tooManyPhotos': 409,
  'import.tooLarge': 413,
  'import.tooManyRows': 413,
  'import.unreadable': 400,
  'import.oldExcel': 400,
  'import.openQuote': 400,
  'import.noHeader': 400,
  'import.repeatedColumn': 400,
  'import.underWay': 409,
  'cart.noSuchProduct': 404,
  'cart.unavailable': 409,
  'cart.notEnoughStock': 409,
  'cart.belowMinimum': 400,
  'cart.full': 409,
  'cart.empty': 409,
  'order.totalChanged': 409,
  'order.tooManyUnpaid': 409,
  'order.wrongState': 409,
  'order.notOnShelf': 409,
  'return.tooMany': 409,
  'return.notAllowed': 409,
  'return.tooLate': 409,
  'return.decided': 409,
  'refund.made': 409,
  'refund.underWay': 409,
  'refund.notByCard': 409,
  'refund.refused': 409,
  'refund.unanswered': 503,
  'payment.badSignature': 403,
  'payment.unavailable': 503,
  'idempotency.keyReused': 409,
  notFound: 404,
  tooOften: 429,
  'server.failed': 500,
  'server.unavailable': 503,
} as const;

export type RefusalCode = keyof typeof refusalStatuses;

/** What can be wrong with one field. */
export type FieldProblem =
  | 'required'
  | 'invalid'
  | 'tooLong'
  | 'tooMany'
  | 'outOfRange'
  | 'experience'
  | 'priceRange'
  | 'email'
  | 'phone'
  | 'password'
  | 'passwordMismatch'
  | 'code'
  | 'city'
  | 'service'
  | 'price'
  | 'percent'
  | 'rating'
  | 'ratingBound'
  | 'ratingOrder'
  | 'offerMessage'
  | 'day'
  | 'time'
  | 'past'
  | 'skippedHour'
  | 'nameVerified'
  | 'nationalId'
  | 'idImages'
  | 'photoGone'
  | 'worker'
  | 'workerLacksService'
  | 'productPrice'
  | 'discount'
  | 'quantity'
  | 'stock'
  | 'minQuantity'
  | 'category'
  | 'taken'
  | 'synonyms'
  | 'notOffered';

export interface Envelope<Data = unknown> {
  success: boolean;
  statusCode: number;
  message: string;
  data: Data;
  code?: RefusalCode;
  errors?: Record<string, string>;
}
