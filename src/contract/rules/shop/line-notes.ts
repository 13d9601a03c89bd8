// A cart has one line for each product, so the line's note lists each shade or cut on a row of its own.
import { limits } from '../limits.ts';

type Note = string | null | undefined;

/** The rows of the first note, and then those of the second that it lacks. So joining a note again changes nothing. */
export function joinNotes(first: Note, second: Note): string | null {
  const rows = first ? first.split('\n') : [];
  const added = second ? second.split('\n').filter((row) => !rows.includes(row)) : [];
  return [...rows, ...added].join('\n') || null;
}

export function isNoteTooLong(note: Note): boolean {
  return (note?.length ?? 0) > limits.lineNoteLength;
}
