// The most that this stack can do: Fastify and `pg` on Taamol's own tables, with one prepared statement a call, and no
// login, validation, rules or security headers.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const query = async (name, text, values) => (await pool.query({ name, text, values })).rows;

/** What a product's answer is made from. */
const products = `select id, sku, category_id, name_ar, description_ar, list_price, discount, discounted_price as price, available, unit,
  min_quantity, is_returnable, is_listed, rating_sum, rating_count, photo_keys from products`;
const listing = `${products} where is_listed order by times_shipped desc, id desc limit $1 offset $2`;
const detail = `${products} where id = $1`;
const add = `insert into cart_lines (user_id, product_id, quantity, price_when_added) values ($1, $2, 1, 1)
  on conflict (user_id, product_id) do update set quantity = cart_lines.quantity + 1 returning product_id, quantity`;

const address = await Fastify()
  .get('/products', ({ query: { page, pageSize } }) => query('listing', listing, [pageSize, (page - 1) * pageSize]))
  .get('/products/:id', async ({ params }) => (await query('detail', detail, [params.id]))[0])
  .post('/cart', async ({ body }) => (await query('add', add, [body.userId, body.productId]))[0])
  .listen({ host: '127.0.0.1', port: 0 });
console.log(`The ceiling is running at ${address}`);
