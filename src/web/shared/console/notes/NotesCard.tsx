import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { StaffNote } from '../../../../contract/api/notes/notes.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { usePaged } from '../../../platform/queries.ts';
import { ConfirmSheet } from '../../../platform/sheets/Sheets.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { PagedList } from '../../../ui/States.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useNoteTexts } from './texts.ts';

type Subject = { userId: string } | { requestId: number };

function placeOf(about: Subject) {
  return 'userId' in about
    ? ({ path: '/api/admin/people/{userId}/notes', params: about, draft: `note:${about.userId}` } as const)
    : ({
        path: '/api/admin/requests/{id}/notes',
        params: { id: about.requestId },
        draft: `note:${about.requestId}`,
      } as const);
}

export function NotesCard({ about }: { about: Subject }) {
  const t = useNoteTexts();
  const { path, params, draft } = placeOf(about);
  const notes = usePaged(`GET ${path}`, { params }, { refetchInterval: pollInterval });
  return (
    <Section title={t('userId' in about ? 'onPerson' : 'onRequest')} className="card p-4">
      <NoteForm key={draft} about={about} />
      <PagedList query={notes} empty={null} shape="h-4 rounded-control" className="grid grid-cols-1 gap-2">
        {(note) => <Note key={note.id} {...note} />}
      </PagedList>
    </Section>
  );
}

function NoteForm({ about }: { about: Subject }) {
  const t = useNoteTexts();
  const rules = useRules();
  const { path, params, draft } = placeOf(about);
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { text: '' },
    draft,
    // Changed words are another note, so they get another key.
    send: (body) =>
      sendOnce(draft, (idempotencyKey) => api(`POST ${path}`, { params, body }, { idempotencyKey }), body.text),
    onDone: () => form.reset({ text: '' }),
  });
  const most = limits.staffNoteLength;
  const fits = (text: string) => text.length <= most || t('tooLong', { most, over: text.length - most });

  return (
    <Form {...props} className="gap-2!">
      <TextArea
        label={t('write')}
        isLabelHidden
        placeholder={t('write')}
        hint={t('userId' in about ? 'hintOnPerson' : 'hintOnRequest')}
        rows={2}
        readOnly={isPending}
        {...field('text', { validate: { filled: rules.required.validate, fits } })}
      />
      <Failure>{failure}</Failure>
      <Button type="submit" variant="tint" icon={Plus} isBusy={isPending}>
        {t('add')}
      </Button>
    </Form>
  );
}

function Note({ id, text, author, createdAt, isRemovable }: StaffNote) {
  const t = useNoteTexts();
  const format = useFormat();
  const [isRemoving, setRemoving] = useState(false);
  return (
    <li className="flex items-start rounded-control bg-sand-50">
      <div className="flex min-w-0 flex-1 flex-col items-start gap-0.5 p-3 text-sm">
        <UserText>{text}</UserText>
        <p className="flex flex-wrap gap-x-2 text-xs text-muted">
          <bdi className="font-bold">{author.name}</bdi> {format.moment(createdAt)}
        </p>
      </div>
      {isRemovable && (
        <IconButton icon={Trash2} label={t('remove')} onClick={() => setRemoving(true)} className="text-muted" />
      )}
      {isRemoving && (
        <ConfirmSheet
          title={t('remove')}
          note={text}
          confirm={t('remove')}
          isDangerous
          run={() => api('DELETE /api/admin/notes/{id}', { params: { id } })}
          done={t('removed')}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}
