import { later } from '../../../platform/later.tsx';

/** The staff's notes on a person or a request, with a form for another. Its code loads after the page's. */
export const StaffNotes = later(async () => (await import('./NotesCard.tsx')).NotesCard);
