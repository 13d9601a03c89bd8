import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { demoClerks, demoLogins, demoPassword } from '../../src/contract/rules/demo-logins.ts';
import { photo } from './photo.ts';

export const password = demoPassword;

/** Makes users and requests through the API, so that a test spends its time on the screen that it is about. */
export function sceneOn(site) {
  let serial = 0;

  /** Returns the login, with a `call` that reaches the API as that user. */
  async function logIn(email) {
    const login = await site.call('POST /api/Account/login', { email, password });
    return { ...login, email, call: (route, body?) => site.call(route, body, login.token) };
  }

  async function register(role, more = {}) {
    const email = `person${(serial += 1)}@example.com`;
    await site.call('POST /api/Account/Register', {
      displayName: 'نور حسن',
      phone: '01012345678',
      city: 'Luxor',
      area: 'الكرنك',
      serviceName: 'Plumber',
      experience: 5,
      email,
      password,
      confirmPassword: password,
      role,
      ...more,
    });
    await site.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
    return logIn(email);
  }

  /** A worker whose ID awaits review. */
  async function applicant(more = {}) {
    const worker = await register('Worker', { displayName: 'سعيد علي', ...more });
    const form = new FormData();
    form.set('idNumber', `290010101${String(serial).padStart(5, '0')}`);
    const { buffer } = await photo('#4a9c9a', { width: 640, height: 400 });
    for (const side of ['front', 'back']) form.set(side, new Blob([buffer]), 'id.jpg');
    await worker.call('POST /api/Account/ids', form);
    return worker;
  }

  const request = (customer, more = {}) =>
    customer.call('POST /api/requests', {
      userName: 'نور حسن',
      phone: '01012345678',
      city: 'Luxor',
      area: 'الكرنك',
      address: '5 شارع المعبد',
      serviceName: 'Plumber',
      price: 300,
      minRating: 1,
      maxRating: 5,
      serviceDate: site.dayIn(2),
      preferredTime: '10:00',
      description: 'الحنفية بتنقّط',
      ...more,
    });

  /** Gives the request's page, and a way to make its moves. `offer` and `accept` add to those two calls. */
  async function book(customer, worker, { offer = {}, accept = {}, ...more } = {}) {
    const { id } = await request(customer, more);
    const move = (by, name, body = {}) => by.call(`POST /api/requests/${id}/${name}`, body);
    const made = await move(worker, 'offers', { message: 'أقدر أجي', ...offer });
    await customer.call(`POST /api/offers/${made.id}/accept`, { price: made.price, paymentMethod: 'cash', ...accept });
    return { id, link: `/Offers/${id}`, move };
  }

  /** An order of one new product, which costs 80 and ships for 35. */
  async function order(buyer, { quantity = 2, ...more } = {}) {
    const admin = await logIn('admin@example.com');
    await admin.call('PUT /api/admin/shop-settings', { shippingFees: [{ state: 'Luxor', fee: 35 }], vatPercent: 14 });
    const product = await admin.call('POST /api/admin/products', {
      nameAr: 'محبس زاوية',
      categoryId: 1,
      costPrice: 80,
      availableQuantity: 100,
    });
    await buyer.call('POST /api/cart/add', { productId: product.id, quantity });
    const { id } = await buyer.call('POST /api/orders', {
      fullName: 'نور حسن',
      email: buyer.email,
      phone: '01012345678',
      shippingAddress: '5 شارع المعبد',
      city: 'الكرنك',
      state: 'Luxor',
      ...more,
    });
    return {
      id,
      product,
      link: `/orders/${id}`,
      byAdmin: (name, body = {}) => admin.call(`POST /api/admin/orders/${id}/${name}`, body),
    };
  }

  return {
    request,
    book,
    order,
    logIn,
    register,
    applicant,
    /** The demo's login for a staff role. */
    staff: (role) => logIn(demoClerks[role] ?? demoLogins.admin),
    customer: (more = {}) => register('Customer', more),
    /** A customer who has only a number. */
    async phoneCustomer(phone) {
      const { challenge } = await site.call('POST /api/Account/phone/start', { phone });
      const otp = await site.phoneCodeFor(phone);
      return site.call('POST /api/Account/phone/verify', { challenge, otp, displayName: 'هبة سمير' });
    },
    /** An approved worker. */
    async worker(more = {}) {
      const { userId, email } = await applicant(more);
      await (await logIn('admin@example.com')).call(`POST /api/admin/workers/${userId}/approve`);
      return logIn(email);
    },
    /** Returns a function that sends a chat message as this user. Its connection ends with the site. */
    async hubAs({ token, userId }, { chatId, receiverId }) {
      const hub = new HubConnectionBuilder()
        .withUrl(`${site.url}/hubs/chat`, { accessTokenFactory: () => token })
        .configureLogging(LogLevel.None)
        .build();
      await hub.start();
      return (text) => hub.invoke('SendMessage', chatId, userId, receiverId, text, null, null, null);
    },
  };
}
