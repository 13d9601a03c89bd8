import { ShieldCheck } from 'lucide-react';
import { useShellTexts } from '../../i18n/shell.ts';
import { useLogin } from '../../platform/login.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';

export function SecurityLink() {
  const t = useShellTexts();
  const to = useLogin()?.role === 'Admin' ? '/admin/security' : '/security';
  return <LinkRow to={to} lead={<ShieldCheck size={22} />} title={t('security')} />;
}
