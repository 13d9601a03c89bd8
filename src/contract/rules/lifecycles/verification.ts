export const idSides = ['front', 'back'] as const;
export type IdSide = (typeof idSides)[number];

export const reviewStatuses = ['pending', 'approved', 'rejected'] as const;
export type ReviewStatus = (typeof reviewStatuses)[number];
export const verificationStatuses = ['unsubmitted', ...reviewStatuses] as const;
export type VerificationStatus = (typeof verificationStatuses)[number];

/** The account follows its two sides: one rejection rejects it, and it takes both to approve it. */
export function accountStatus(sides: ReviewStatus[]): VerificationStatus {
  if (sides.length < idSides.length) return 'unsubmitted';
  if (sides.includes('rejected')) return 'rejected';
  return sides.includes('pending') ? 'pending' : 'approved';
}
