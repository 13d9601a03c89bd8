import { useMutation } from '@tanstack/react-query';
import { useCommonTexts } from '../i18n/common.ts';
import { useExplain } from '../ui/explain.ts';
import { toast } from '../ui/toasts.ts';

interface Options<Result> {
  /** The toast on success. */
  done?: string;
  /** Shown when the server gave no message of its own. */
  failed?: string;
  onDone?: (result: Result) => void;
}

/** An action that has no form. Its success or failure is shown as a toast. */
export function useAction<Result, Argument = void>(
  run: (argument: Argument) => Promise<Result>,
  { done, failed, onDone }: Options<Result> = {},
) {
  const t = useCommonTexts();
  const explain = useExplain();
  return useMutation({
    mutationFn: run,
    onSuccess(result) {
      if (done) toast(done);
      onDone?.(result);
    },
    onError: (error) => toast(explain(error, failed ?? t('actionFailed')), 'danger'),
  });
}
