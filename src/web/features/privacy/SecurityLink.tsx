import { ShieldCheck } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useLogin } from '../../platform/login.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';

export function SecurityLink() {
  const t = useShellTexts();
  const to = useLogin()?.role === 'Admin' ? paths.admin.security : paths.security;
  return <LinkRow to={to} lead={<ShieldCheck size={22} />} title={t('security')} />;
}
