import { Calendar, Check, Hourglass, Navigation, TriangleAlert, UserPlus, Wrench } from 'lucide-react';

/** Each state has an icon and a word, besides its colour. `proposed` is the assignment that the chosen risk suggests. */
export const visitLooks = {
  booked: { Icon: Calendar, style: 'border border-chart bg-petrol-100 text-petrol-700' },
  onTheWay: { Icon: Navigation, style: 'border border-amber-400 bg-amber-100 text-amber-800' },
  arrived: { Icon: Wrench, style: 'bg-petrol-700 text-white' },
  done: { Icon: Check, style: 'bg-success-100 text-success' },
  late: { Icon: TriangleAlert, style: 'border-2 border-danger bg-danger-100 text-danger' },
  waiting: { Icon: Hourglass, style: 'border-2 border-dashed border-amber-800 bg-white text-amber-800' },
  proposed: { Icon: UserPlus, style: 'border-2 border-dashed border-petrol-700 bg-white text-petrol-700' },
};

export type VisitLook = keyof typeof visitLooks;
