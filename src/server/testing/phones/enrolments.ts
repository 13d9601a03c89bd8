// Enrols workers as a verifier does. The site needs `hasPhones`.
import { newIdNumber } from '../people.ts';
import { form, jpeg } from '../pictures.ts';
import { newNumber } from './stand-ins.ts';

export async function enrolmentForm(site, more = {}) {
  return {
    phone: newNumber(),
    name: 'عبد الرحمن الشناوي',
    idNumber: newIdNumber(),
    face: jpeg,
    front: jpeg,
    back: jpeg,
    serviceId: 1,
    experience: 10,
    districtId: (await site.district('Nasr City')).id,
    hours: 'allWeek',
    ...more,
  };
}

/** `by` is the verifier, or else the owner. */
export async function enrol(site, { by, ...more } = {}) {
  const [verifier, details] = [by ?? (await site.admin()), await enrolmentForm(site, more)];
  const { userId: id } = await verifier.call('POST /api/admin/enrolments', form(details));
  const [path, idDigits] = [`/api/admin/enrolments/${id}`, details.idNumber.slice(-4)];
  return {
    ...details,
    id,
    path,
    idDigits,
    view: () => verifier.call(`GET ${path}`),
    approve: () => verifier.call(`POST /api/admin/workers/${id}/approve`, {}),
    claim: (phone = details.phone) => site.logInByPhone(phone, { idDigits }),
  };
}
