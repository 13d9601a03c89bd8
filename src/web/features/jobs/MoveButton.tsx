import { useAction } from '../../platform/actions.ts';
import { Button, type Look } from '../../ui/Button.tsx';

/** For a move that needs no question first. */
export function MoveButton({ run, done, ...look }: Look & { run: () => Promise<unknown>; done: string }) {
  const action = useAction(run, { done });
  return <Button {...look} isBusy={action.isPending} onClick={() => action.mutate()} />;
}
