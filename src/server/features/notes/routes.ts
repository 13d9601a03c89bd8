import * as api from '../../../contract/api/notes/notes.ts';
import { route } from '../../platform/http/route.ts';
import { addNote } from './add-note.ts';
import { listNotes } from './queries.ts';
import { removeNote } from './remove-note.ts';

export const noteRoutes = [
  route(api.listPersonNotes, (call) => listNotes(call, call.user, { userId: call.params.userId }, call.query)),
  route(api.listRequestNotes, (call) => listNotes(call, call.user, { requestId: call.params.id }, call.query)),
  route(api.addPersonNote, ({ transaction, user, params, body }) =>
    transaction((tx) => addNote(tx, user, { userId: params.userId }, body.text)),
  ),
  route(api.addRequestNote, ({ transaction, user, params, body }) =>
    transaction((tx) => addNote(tx, user, { requestId: params.id }, body.text)),
  ),
  route(api.removeNote, ({ transaction, user, params }) => transaction((tx) => removeNote(tx, user, params.id))),
];
