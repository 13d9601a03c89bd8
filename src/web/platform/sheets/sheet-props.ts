import type { LucideIcon } from 'lucide-react';

export interface SheetProps {
  title: string;
  note?: string;
  confirm: string;
  icon?: LucideIcon;
  isDangerous?: boolean;
  done: string;
  failed?: string;
  onClose: () => void;
}
