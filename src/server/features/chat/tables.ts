import type { Generated } from 'kysely';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    chats: {
      id: Generated<number>;
      customerId: string;
      workerId: string;
      lastMessageId: number | null;
      createdAt: Date;
    };
    chatMembers: {
      userId: string;
      chatId: number;
      otherId: string;
      readUpTo: Generated<number>;
      quietUntil: Date | null;
      hasBlocked: Generated<boolean>;
    };
    chatImages: {
      key: string;
      ownerId: string;
      width: number;
      height: number;
      isUsed: Generated<boolean>;
      createdAt: Date;
    };
    messages: {
      id: Generated<number>;
      chatId: number;
      senderId: string;
      clientId: string | null;
      content: string;
      imageKey: string | null;
      voiceNoteId: number | null;
      lat: number | null;
      long: number | null;
      sentAt: Date;
    };
    chatReports: {
      id: Generated<number>;
      chatId: number;
      reporterId: string;
      reason: string;
      lastMessageId: number;
      openedAt: Date;
      note: string | null;
      closedAt: Date | null;
    };
  }
}
