// Logged-in people, and their requests and jobs.
import { addDays, cairoDay } from '../../contract/rules/cairo-time.ts';

export const PASSWORD = 'a good password';

let serial = 0;

export const newEmail = () => `person${(serial += 1)}@example.com`;
export const newIdNumber = () => `290010101${String((serial += 1)).padStart(5, '0')}`;

export function registration(more = {}) {
  return {
    displayName: 'منى أحمد علي',
    email: newEmail(),
    phone: '01012345678',
    city: 'Cairo',
    area: 'المعادي',
    password: PASSWORD,
    confirmPassword: more.password ?? PASSWORD,
    role: 'Customer',
    ...more,
  };
}

/** `signUp` is one of the ways in sign-up.ts. */
export function createPeople(site, signUp) {
  let theAdmin;

  async function logIn(email, password = PASSWORD) {
    return { ...personOf(await site.client().call('POST /api/Account/login', { email, password })), email };
  }

  function personOf({ token, userId }) {
    const client = site.client({ token });
    return {
      ...client,
      id: userId,
      /** Newest first. */
      async notices(link?) {
        await site.settle();
        const { items } = await client.call('GET /api/notifications?pageSize=100');
        return items.filter((notice) => !link || notice.link === link).map(({ kind }) => kind);
      },
    };
  }

  async function customer(more = {}) {
    const details = registration(more);
    await signUp.register(details);
    return logIn(details.email);
  }

  const adminEmail = () => (theAdmin ??= signUp.addAdmin());
  const admin = async () => logIn(await adminEmail());
  /** A new member of staff each time. `admin` is always the same owner. */
  const staff = async (staffRole) => logIn(await signUp.addAdmin(staffRole));

  const newWorker = (more = {}) =>
    customer({
      role: 'Worker',
      displayName: 'محمود السيد',
      phone: '01198765432',
      serviceName: 'Plumber',
      experience: 7,
      ...more,
    });

  async function applicant({ idNumber = newIdNumber(), ...more } = {}) {
    const person = await newWorker(more);
    await signUp.submitId(person, idNumber);
    return person;
  }

  async function worker(more = {}) {
    const person = await applicant(more);
    await signUp.approve(person, await adminEmail());
    return person;
  }

  async function approved(person) {
    await signUp.submitId(person, newIdNumber());
    await signUp.approve(person, await adminEmail());
    return person;
  }

  /** For three days from now, at 10:00. */
  function requestForm(more = {}) {
    return {
      userName: 'منى أحمد علي',
      phone: '01012345678',
      city: 'Cairo',
      area: 'المعادي',
      address: '9 شارع النصر',
      serviceName: 'Plumber',
      price: 300,
      minRating: 1,
      maxRating: 5,
      serviceDate: addDays(cairoDay(site.now()), 3),
      preferredTime: '10:00',
      description: 'الخلاط بينقّط',
      ...more,
    };
  }

  /** Running for a week. */
  function promotionForm(more = {}) {
    const endDate = addDays(cairoDay(site.now()), 7);
    return { title: 'تغيير خلاط', description: 'فك وتركيب', price: 200, endDate, ...more };
  }

  const suspend = async ({ id }, reason = 'شكاوى متكررة') =>
    (await admin()).call(`POST /api/admin/people/${id}/suspend`, { reason });

  async function post(owner, more = {}) {
    return requestOf(owner, (await owner.call('POST /api/requests', requestForm(more))).id);
  }

  /** Short ways to act on a request. */
  function requestOf(owner, id) {
    const path = `/api/requests/${id}`;
    return {
      id,
      path,
      link: `/Offers/${id}`,
      view: (viewer = owner) => viewer.call(`GET ${path}`),
      offers: (viewer = owner) => viewer.call(`GET ${path}/offers`),
      offer: (by, price?, terms = {}) => by.call(`POST ${path}/offers`, { message: 'أقدر أجي', price, ...terms }),
      accept: (offer, terms = {}) =>
        owner.call(`POST /api/offers/${offer.id}/accept`, { price: offer.price, paymentMethod: 'cash', ...terms }),
      move: (by, name, body?) => by.call(`POST ${path}/${name}`, body),
      /** Gives the refusal's code. */
      refusal: async (by, name, body?) => (await by.send(`POST ${path}/${name}`, body)).code,
    };
  }

  async function book(owner, by, more = {}) {
    const job = await post(owner, more);
    await job.accept(await job.offer(by));
    return job;
  }

  async function finish(owner, by, { rating, comment, ...more } = {}) {
    const job = await book(owner, by, more);
    await job.move(owner, 'complete');
    if (rating) await job.move(owner, 'rating', { rating, comment });
    return job;
  }

  return {
    logIn,
    personOf,
    approved,
    admin,
    staff,
    customer,
    newWorker,
    applicant,
    worker,
    requestForm,
    promotionForm,
    suspend,
    post,
    requestOf,
    book,
    finish,
  };
}
