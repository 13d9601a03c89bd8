import { useEffect, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import type { Profile } from '../../../contract/accounts.ts';
import { findCity } from '../../../contract/governorates.ts';
import { can } from '../../../contract/request-lifecycle.ts';
import type { Service } from '../../../contract/settings.ts';
import { useProfile } from '../../features/accounts/api.ts';
import { useRequest } from '../../features/requests/api.ts';
import { newValues, valuesOf } from '../../features/requests/request-values.ts';
import { RequestForm } from '../../features/requests/RequestForm.tsx';
import { useWorker } from '../../features/workers/api.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useRequestFormTexts } from '../../i18n/request-form.ts';
import { isAbsent } from '../../platform/api.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { useServices } from '../../platform/site.ts';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/States.tsx';
import NotFound from './NotFound.tsx';

/** `?edit=` edits a request, `?workerId=` makes a direct one, and `?service=` and `?city=` fill in a new one. */
export default function AddServiceRequest() {
  const t = useRequestFormTexts();
  const common = useCommonTexts();
  const [editedId] = useSearchParam('edit');
  const [workerId] = useSearchParam('workerId');
  const profile = useProfile();

  function formFor(known: Known) {
    if (editedId) return <Edit id={editedId} {...known} />;
    return workerId ? <Direct workerId={workerId} {...known} /> : <New {...known} />;
  }

  return (
    <Page title={t(editedId ? 'editRequest' : 'newRequest')} back="/">
      <Loaded query={useServices()} failed={common('servicesFailed')}>
        {(services) => <Loaded query={profile}>{(own) => formFor({ services, profile: own })}</Loaded>}
      </Loaded>
    </Page>
  );
}

interface Known {
  services: Service[];
  profile: Profile;
}

function New({ services, profile }: Known) {
  const [params, setParams] = useSearchParams();
  const [chosen] = useState(() => {
    const service = services.find(({ slug }) => slug === params.get('service'));
    const city = findCity(params.get('city') ?? '');
    // Her own area is in her own governorate.
    return {
      ...(service && { serviceName: service.nameEn }),
      ...(city && city !== profile.city && { city, area: '', address: '' }),
    };
  });

  // The choices are in the draft now. Left in the address, they would undo her later ones on a reload.
  useEffect(() => {
    if (params.size > 0) setParams({}, { replace: true });
  }, [params, setParams]);

  return <RequestForm initial={newValues(profile)} chosen={chosen} services={services} />;
}

function Direct({ workerId, services, profile }: Known & { workerId: string }) {
  const query = useWorker(workerId);
  if (isAbsent(query.error)) return <NotFound />;
  return (
    <Loaded query={query}>
      {(worker) => (
        <RequestForm
          initial={newValues(profile, services.find(({ id }) => id === worker.serviceId)?.nameEn)}
          services={services}
          worker={worker}
        />
      )}
    </Loaded>
  );
}

function Edit({ id, services }: Known & { id: string }) {
  return (
    <Loaded query={useRequest(id)}>
      {(request) =>
        can('edit', request) ? (
          <RequestForm
            initial={valuesOf(request, services)}
            services={services}
            worker={request.worker ?? undefined}
            edited={request}
          />
        ) : (
          <Navigate to={`/Offers/${request.id}`} replace />
        )
      }
    </Loaded>
  );
}
