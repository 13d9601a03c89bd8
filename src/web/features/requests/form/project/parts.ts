// What only a project's form needs, as one download.
export { DirectProjectNote, ProjectEditNote } from './ProjectNotes.tsx';
export { SizeFields } from './SizeFields.tsx';
export { StartFields } from './StartFields.tsx';
export { WorkChoices } from './WorkChoices.tsx';
