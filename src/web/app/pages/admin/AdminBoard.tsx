import { DayBoard } from '../../../features/dispatch/board/DayBoard.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminBoard() {
  return <DayBoard title={useConsoleTexts()('board')} />;
}
