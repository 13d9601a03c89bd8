import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet, Upload } from 'lucide-react';
import { useState } from 'react';
import { paths } from '../../../../contract/rules/paths.ts';
import { useAction } from '../../../platform/actions.ts';
import { api, download } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { useExplain } from '../../../ui/explain.ts';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { FilePicker } from '../../../ui/pictures/Photo.tsx';
import { useImportTexts } from './import-texts.ts';
import { ImportResult } from './ImportResult.tsx';

const PROGRESS_POLL_MS = 700;

export function CatalogueImport() {
  const t = useImportTexts();
  const explain = useExplain();
  const [skipProblems, setSkipProblems] = useState(false);
  const template = useAction(() => download('GET /api/admin/products/template', {}));
  const exportAll = useAction(() => download('GET /api/admin/products/export', {}));

  const run = useMutation({
    mutationFn: ({ file, dryRun }: { file: File; dryRun: boolean }) =>
      api('POST /api/admin/products/import', { query: { dryRun, skipProblems }, body: { file } }, { isSlow: true }),
  });
  // Asked for even if this page did not start the import, since an import continues after a reload.
  const { data: progress } = useApi(
    'GET /api/admin/products/import',
    {},
    { refetchInterval: ({ state }) => (run.isPending || state.data ? PROGRESS_POLL_MS : pollInterval()) },
  );

  function preview([file]: File[]): void {
    setSkipProblems(false);
    if (file) run.mutate({ file, dryRun: true });
  }

  const { data: report, variables } = run;
  return (
    <>
      <p className="text-sm text-muted">{t('how')}</p>
      <div className="grid grid-cols-2 gap-2 md:grid-cols-3">
        <FilePicker
          variant="primary"
          icon={FileSpreadsheet}
          accept=".xlsx,.xls,.csv,.tsv,.txt"
          disabled={run.isPending}
          onPick={preview}
          className="max-md:col-span-2"
        >
          {t('choose')}
        </FilePicker>
        <Button
          variant="tint"
          icon={Download}
          isBusy={template.isPending}
          onClick={() => template.mutate()}
          className="px-2! text-sm"
        >
          {t('template')}
        </Button>
        <Button
          variant="tint"
          icon={Download}
          isBusy={exportAll.isPending}
          onClick={() => exportAll.mutate()}
          className="px-2! text-sm"
        >
          {t('export')}
        </Button>
      </div>

      {(run.isPending || progress) && (
        <label className="grid gap-2 card p-4 font-bold">
          {progress ? t('writing', progress) : t('reading')}
          <progress value={progress?.done} max={progress?.total} className="h-3 w-full accent-petrol-700" />
        </label>
      )}
      <Failure>{run.error ? explain(run.error, t('failed')) : undefined}</Failure>

      {report && variables && (
        <ImportResult report={report} fileName={variables.file.name} isPreview={variables.dryRun}>
          {report.isApplied ? (
            <ButtonLink to={paths.admin.products()}>{t('seeProducts')}</ButtonLink>
          ) : (
            <>
              {report.problemCount > 0 && (
                <Checkbox checked={skipProblems} onChange={({ target }) => setSkipProblems(target.checked)}>
                  {t('skipProblems')}
                </Checkbox>
              )}
              <Button
                variant="main"
                icon={Upload}
                disabled={report.preview.length === 0 || (report.problemCount > 0 && !skipProblems)}
                onClick={() => run.mutate({ file: variables.file, dryRun: false })}
              >
                {t('start')}
              </Button>
            </>
          )}
        </ImportResult>
      )}
    </>
  );
}
