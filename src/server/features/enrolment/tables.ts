import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    enrolments: {
      userId: string;
      enrolledBy: string;
      /** Null once the claim has made it the avatar. */
      faceKey: string | null;
      /** Sent to its present number. */
      invitations: Generated<number>;
      invitedAt: Date;
      /** At the ID's last digits, since the last invitation. */
      wrongTries: Generated<number>;
      createdAt: Date;
      expiresAt: Date;
      claimedAt: Date | null;
    };
  }
}
