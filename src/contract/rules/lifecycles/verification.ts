export const idSides = ['front', 'back'] as const;
export type IdSide = (typeof idSides)[number];

export const reviewStatuses = ['pending', 'approved', 'rejected'] as const;
export type ReviewStatus = (typeof reviewStatuses)[number];
export const verificationStatuses = ['unsubmitted', ...reviewStatuses] as const;
export type VerificationStatus = (typeof verificationStatuses)[number];

/**
 * The account's status, from those of the ID's two sides. It is rejected if either is, and approved only if both are.
 */
export function accountStatus(sides: ReviewStatus[]): VerificationStatus {
  if (sides.length < idSides.length) return 'unsubmitted';
  if (sides.includes('rejected')) return 'rejected';
  return sides.includes('pending') ? 'pending' : 'approved';
}
