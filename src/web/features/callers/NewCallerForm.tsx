import { UserPlus } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { NewCaller } from '../../../contract/api/callers/callers.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { sendOnce } from '../../platform/once.ts';
import { remember } from '../../platform/queries.ts';
import { SendBar } from '../../shared/console/callers/SendBar.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { useTexts } from './texts.ts';

export function NewCallerForm({ number }: { number: Omit<NewCaller, 'name' | 'lang'> }) {
  const t = useTexts();
  const rules = useRules();
  const navigate = useNavigate();
  const apiForm = useApiForm({
    initial: { name: '', isInEnglish: false },
    send({ name, isInEnglish }) {
      const body = { ...number, name, lang: isInEnglish ? 'en' : 'ar' };
      const send = (idempotencyKey: string) => api('POST /api/admin/callers', { body }, { idempotencyKey });
      return sendOnce('caller:new', send, number.phone);
    },
    onDone(caller) {
      remember('GET /api/admin/callers/{userId}', { params: { userId: caller.id } }, caller);
      void navigate(paths.admin.caller(caller.id));
    },
  });
  const { form, field, props } = apiForm;
  const { setFocus } = form;
  useEffect(() => setFocus('name'), [setFocus]);

  return (
    <Form {...props} className="gap-2!">
      <TextField
        label={t('name')}
        autoComplete="off"
        maxLength={limits.nameLength}
        {...field('name', rules.required)}
      />
      <Checkbox {...form.register('isInEnglish')}>{t('inEnglish')}</Checkbox>
      <SendBar form={apiForm} icon={UserPlus}>
        {t('open')}
      </SendBar>
    </Form>
  );
}
