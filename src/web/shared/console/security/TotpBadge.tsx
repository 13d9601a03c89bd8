import { ShieldCheck, ShieldOff } from 'lucide-react';
import { Badge } from '../../../ui/Badge.tsx';
import { useStaffSecurityTexts } from './texts.ts';

export function TotpBadge({ isOn }: { isOn: boolean }) {
  const t = useStaffSecurityTexts();
  return (
    <Badge tone={isOn ? 'success' : 'waiting'} icon={isOn ? ShieldCheck : ShieldOff}>
      {t(isOn ? 'on' : 'off')}
    </Badge>
  );
}
