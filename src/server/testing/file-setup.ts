// Runs before each test file that has a database.
import { afterAll, inject } from 'vitest';
import { removeStores } from './databases.ts';

// Left to the end of the run, removing every store would block Vitest's main process for so long that it would report
// its workers as failing to stop.
afterAll(() => removeStores(inject('stores')));
