// What a project adds to a request's page, on the site and in the console. Other requests never fetch it.
import { later } from '../../../platform/later.tsx';

export const BackToProject = later(async () => (await import('./BackToProject.tsx')).BackToProject);
export const Inspections = later(async () => (await import('./Inspections.tsx')).Inspections);
export const ProjectFacts = later(async () => (await import('./ProjectFacts.tsx')).ProjectFacts);
