alter table settings
  add column logo_key uuid,
  -- What the launch checklist cannot tell from the other columns.
  add column is_mail_tested boolean not null default false,
  add column is_shipping_set boolean not null default false,
  add column is_checklist_hidden boolean not null default false;

update settings set is_shipping_set = shipping_fee > 0 or exists (select from shipping_fees);

alter table services
  add column is_listed boolean not null default true,
  add column picture_key uuid;

-- A deleted account keeps its row, emptied, so that its deals stay whole.
alter table users
  add column suspended_at timestamptz,
  add column suspension_reason text,
  add column deleted_at timestamptz,
  add column is_active boolean not null generated always as (suspended_at is null and deleted_at is null) stored;

create index users_newest on users (created_at desc);

-- It also records people's exports and deletions of their own data.
alter table audit_log rename column admin_id to actor_id;
create index audit_log_actor on audit_log (actor_id, id);
create index audit_log_subject on audit_log (subject, id);

alter table bookings drop constraint bookings_status_check,
  add constraint bookings_status_check check (status in
    ('open', 'completed', 'cancelled', 'gaveUp', 'takenBack', 'priceDeclined', 'priceLapsed', 'workerRemoved'));

alter table cases drop constraint cases_outcome_check,
  add constraint cases_outcome_check check (outcome in ('complete', 'cancel', 'dismiss', 'suspension'));

create index requests_posted on requests (created_at);
create index payments_applied on payments (at) where is_applied;

create table promotions (
  id integer primary key generated always as identity,
  worker_id uuid not null references workers,
  service_id integer not null references services,
  title text not null,
  description text not null,
  price bigint not null check (price > 0),
  photo_key uuid,
  -- Its last day, in Cairo.
  ends_on date not null,
  -- Why an admin took it down.
  removal_reason text,
  created_at timestamptz not null
);

create index promotions_worker on promotions (worker_id);
create index promotions_running on promotions (ends_on) where removal_reason is null;

-- Commission that a worker has paid. A mistaken one is voided, and stays on his statement.
create table settlements (
  id integer primary key generated always as identity,
  worker_id uuid not null references workers,
  amount bigint not null check (amount > 0),
  method text not null check (method in ('cash', 'creditCard', 'bankTransfer')),
  note text,
  void_reason text,
  created_at timestamptz not null
);

create index settlements_worker on settlements (worker_id);

-- A removed rating counts in no average. Its row stays, so that it cannot be given again.
alter table reviews add column is_removed boolean not null default false;
alter table product_reviews add column is_removed boolean not null default false;

-- Reports of ratings and promotions.
create table flags (
  id integer primary key generated always as identity,
  kind text not null check (kind in ('rating', 'productRating', 'promotion')),
  subject_id integer not null,
  author_id uuid not null references users,
  -- As it stood when it was reported, since its author can change it.
  words text,
  rating integer,
  -- The page that shows it.
  link text not null,
  reporter_id uuid not null references users,
  reason text not null,
  opened_at timestamptz not null,
  outcome text check (outcome in ('removed', 'kept')),
  note text,
  closed_at timestamptz,
  check ((outcome is null) = (closed_at is null))
);

create unique index flags_one_open on flags (kind, subject_id, reporter_id) where closed_at is null;

create table contact_messages (
  id integer primary key generated always as identity,
  name text not null,
  email text,
  phone text,
  message text not null,
  lang text not null,
  created_at timestamptz not null,
  answer text,
  is_mailed boolean not null default false,
  closed_at timestamptz,
  check (email is not null or phone is not null)
);

create index contact_messages_open on contact_messages (id) where closed_at is null;

-- An edit adds a row, so that a consent keeps naming the text that stood when it was given.
create table page_versions (
  id integer primary key generated always as identity,
  page text not null check (page in ('about', 'conduct', 'terms', 'privacy')),
  text_ar text not null,
  text_en text not null,
  -- Null for the texts that a store starts with.
  saved_at timestamptz
);

create table consents (
  user_id uuid not null references users,
  version_id integer not null references page_versions,
  at timestamptz not null,
  primary key (user_id, version_id)
);

alter table registrations add column agreed_version_ids integer[] not null default '{}';

-- A model-written start, which no lawyer has reviewed.
insert into page_versions (page, text_ar, text_en) values
('about',
$$«{site}» بيوصّل أصحاب البيوت بالصنايعية في مصر. هدفنا إن الاتفاق يبقى واضح للطرفين: مين جاي، هيعمل إيه، وبكام.

# لو محتاج صنايعي
احكي المشكلة بالكتابة أو بصوتك، وصوّرها، وحدّد ميزانيتك وميعادك. الصنايعية اللي في محافظتك يبعتولك عروضهم، وإنت تقارن وتختار. أي زيادة في السعر لازم توافق عليها الأول.

# لو إنت صنايعي
سجّل ببطاقتك، وبعد ما نراجعها توصلك الطلبات اللي في صنعتك ومنطقتك. المصنعية بتقبضها من العميل على طول.

# العِدّة والخامات
المتجر بتاعنا بيوصّل لحد الباب، والصنايعي يقدر يضيف الخامات لعرضه فتطلبها مع الحجز.$$,
$${site} brings householders and tradesmen together across Egypt. We want both sides to know the deal: who is coming, to do what, and for how much.

# If you need a worker
Describe the problem in writing or aloud, snap it, and set your budget and time. Workers in your governorate send offers, and you compare and choose. Any rise in the price needs your yes first.

# If you are a tradesman
Register with your ID. Once we have checked it, you get the requests in your trade and area. The customer pays you directly for your labour.

# Tools and materials
Our shop delivers to the door, and a worker can add materials to his offer, so that you order them as you book.$$),

('conduct',
$$تسري هذه القواعد على كل من يستخدم «{site}»، عميلًا كان أو صنايعيًا.

# على الجميع
- تعامل باحترام. لا مكان للإهانة أو التهديد أو التحرش أو التمييز.
- استخدم اسمك وبياناتك الحقيقية، ولا تسلّم حسابك لغيرك.
- استخدم هاتف الطرف الآخر وعنوانه لإنجاز العمل المتفق عليه فقط.
- إن تعذّر عليك الموعد فأبلغ الطرف الآخر مبكرًا من صفحة الطلب.

# على الصنايعي
- احضر بنفسك وفي الموعد، ولا تقبل عملًا لا تتقنه.
- التزم بالسعر المتفق عليه. اطلب أي إضافة من صفحة الطلب، وانتظر الموافقة قبل تنفيذها.
- حافظ على حرمة البيت، واتبع قواعد السلامة، واترك المكان نظيفًا.
- اجعل عروضك الخاصة صادقة في الوصف والسعر والصورة.
- التزم بالضمان الذي وعدت به.

# على العميل
- صف المشكلة كما هي، وهيّئ مكانًا آمنًا للعمل.
- ادفع السعر المتفق عليه عند استلام العمل.
- قيّم ما حدث فعلًا، دون سبّ ودون نشر بيانات أحد.

# عند المخالفة
يمكنك الإبلاغ عن طلب أو محادثة أو تقييم أو عرض خاص من صفحته. نراجع البلاغ، وقد نحذف المحتوى أو نوقف الحساب مع بيان السبب. للاعتراض اكتب لنا من صفحة «اتصل بنا». وعند الخطر اتصل بالشرطة أولًا.$$,
$$These rules apply to everyone who uses {site}, customers and workers alike.

# Everyone
- Be respectful. There is no place for insults, threats, harassment or discrimination.
- Use your real name and details, and do not hand your account to anyone else.
- Use the other side's phone and address only for the job that you agreed.
- If you cannot keep an appointment, say so early on the request's page.

# Workers
- Come yourself and on time, and take no job that you cannot do well.
- Keep to the agreed price. Ask for any extra on the request's page, and wait for a yes before you do it.
- Respect the home, work safely, and leave the place clean.
- Keep your promotions true in words, price and picture.
- Honour the warranty that you gave.

# Customers
- Describe the problem as it is, and provide a safe place to work.
- Pay the agreed price when the work is handed over.
- Rate what really happened, without abuse and without publishing anyone's details.

# When a rule is broken
You can report a job, a chat, a rating or a promotion from its page. We review the report, and may remove the content or suspend the account, giving the reason. To object, write to us from the contact page. If you are in danger, call the police first.$$),

('terms',
$$بإنشاء حساب في «{site}» توافق على هذه الشروط وعلى قواعد السلوك وسياسة الخصوصية. يجب ألا يقل عمرك عن 18 سنة.

# دورنا
نعرّف العملاء بصنايعية مستقلين، ونسجّل ما يتفقون عليه. الصنايعي ليس موظفًا لدينا، وعقد العمل قائم بينه وبين العميل. نراجع بطاقة كل صنايعي قبل أن يعمل، وهذه مراجعة للهوية وليست شهادة بجودة عمله. أما المتجر فنحن البائع فيه.

# حسابك
أنت مسؤول عن صحة بياناتك وعن حفظ كلمة المرور. لكل رقم قومي حساب صنايعي موثّق واحد.

# الطلبات والأسعار
- يتم الحجز حين يتفق الطرفان على السعر، ولا يزيد السعر بعدها إلا بإضافة يوافق عليها العميل.
- تُدفع المصنعية للصنايعي مباشرة. نسجّل الدفعات ولا نحتفظ بها.
- للعميل أن يلغي قبل انتهاء العمل مع ذكر السبب، وللصنايعي أن يعتذر، ويُحتسب اعتذاره في نسبة إتمامه.
- إذا أعلن الصنايعي انتهاء العمل ولم يرد العميل خلال 7 أيام عُدّ الطلب مكتملًا.
- الضمان المذكور في العرض التزام على الصنايعي.
- عند الخلاف يفتح أي من الطرفين شكوى، فنسمع الطرفين ثم نتم الطلب أو نلغيه. قرارنا يخص سجل الطلب، ولا يمنع أحدًا من اللجوء إلى القضاء.

# العمولة
قد نتقاضى من الصنايعي نسبة من مصنعية الطلبات المكتملة. تُثبَّت النسبة عند الحجز، ويظهر المستحق في كشف حسابه.

# المتجر
- الأسعار بالجنيه المصري وتشمل الضريبة، وتظهر رسوم الشحن قبل تأكيد الطلب.
- يمكنك إلغاء الطلب قبل شحنه.
- يمكنك إرجاع المنتج خلال 14 يومًا من استلامه، إلا ما ذُكر في صفحته أنه لا يُرجع.
- يمكنك إرجاع أي منتج معيب أو غير مطابق للوصف خلال 30 يومًا من استلامه.
- نرد المبلغ بطريقة الدفع نفسها خلال 7 أيام من الإرجاع.

# ما تنشره
تبقى نصوصك وصورك ملكك، وتأذن لنا بعرضها في الموقع للغرض الذي نشرتها من أجله. لنا أن نحذف ما يخالف قواعد السلوك.

# إنهاء الحساب
يمكنك حذف حسابك متى لم يكن عليك طلب مفتوح أو مبلغ مستحق. ولنا أن نوقف حسابًا يخالف هذه الشروط مع بيان السبب.

# القانون والتعديلات
تخضع هذه الشروط للقانون المصري، ولا تنتقص من حقوقك في قانون حماية المستهلك رقم 181 لسنة 2018. ننشر أي تعديل في هذه الصفحة بتاريخه، ولا يسري على اتفاق سبقه.$$,
$$By making an account on {site} you agree to these terms, the code of conduct and the privacy policy. You must be at least 18.

# Our part
We introduce customers to independent workers, and record what they agree. A worker is not our employee, and the contract for a job is between him and the customer. We check each worker's ID before he works; that checks who he is, and does not certify his work. In the shop, we are the seller.

# Your account
You are responsible for the truth of your details and for keeping your password safe. One national ID serves one verified worker's account.

# Jobs and prices
- A job is booked when both sides agree the price. After that it rises only by an extra that the customer approves.
- Labour is paid straight to the worker. We record those payments and never hold them.
- The customer may cancel, with a reason, before the work is finished. The worker may give a job up, which counts against his completion rate.
- If the worker says that the work is finished and the customer does not answer for 7 days, the job counts as completed.
- A warranty named in an offer is the worker's promise.
- In a dispute either side opens a case. We hear both, then complete or cancel the job. Our decision concerns the job's record, and keeps nobody from going to court.

# Commission
We may charge the worker a share of the labour on completed jobs. The share is fixed at booking, and his statement shows what he owes.

# The shop
- Prices are in Egyptian pounds and include tax. Shipping is shown before you confirm.
- You can cancel an order before it ships.
- You can return a product within 14 days of receiving it, unless its page says that it cannot be returned.
- You can return any product that is faulty or not as described within 30 days of receiving it.
- We refund by the way that you paid, within 7 days of the return.

# What you post
Your words and pictures stay yours, and you allow us to show them on the site for the purpose that you posted them for. We may remove what breaks the code of conduct.

# Ending an account
You can delete your account whenever you have no open job, order or debt. We may suspend an account that breaks these terms, giving the reason.

# The law, and changes
Egyptian law governs these terms, and they take away none of your rights under Consumer Protection Law 181 of 2018. We publish any change on this page, with its date, and it does not apply to a deal made before it.$$),

('privacy',
$$توضح هذه السياسة ما يجمعه «{site}» من بياناتك وما يفعله بها، وحقوقك في قانون حماية البيانات الشخصية رقم 151 لسنة 2020.

# ما نجمعه ولماذا
- اسمك وبريدك وهاتفك ومنطقتك وعنوانك، وصورتك ونوعك إن أضفتهما: لفتح حسابك وتنفيذ طلباتك.
- طلباتك وعروضك ورسائلك وتقييماتك ومشترياتك، بما فيها من صور وتسجيلات ومواقع ترسلها: لإتمام الاتفاق وحل الخلافات.
- الرقم القومي للصنايعي وصورتا بطاقته: للتحقق من هويته. إرسالها موافقة صريحة على ذلك.
- عنوان الإنترنت الخاص بجهازك: لحماية الحسابات من إساءة الاستخدام.
لا نبيع بياناتك، ولا نرسل رسائل تسويقية، ولا نستخدم أدوات تتبع إعلانية. نحذف بيانات الموقع الجغرافي من كل صورة ترفعها.

# من يراها
- صفحة الصنايعي عامة: اسمه وصورته ومنطقته وصنعته وتقييماته وعروضه الخاصة.
- يرى الصنايعي الاسم الأول للعميل ومنطقته وطلبه. ولا يظهر الهاتف والعنوان إلا لطرفي حجز مؤكد.
- تظهر تقييماتك مع اسمك الأول.
- يرى فريقنا الحسابات والطلبات لتشغيل الخدمة، ولا يرى المحادثة إلا إذا أبلغ عنها أحد طرفيها.
- صور البطاقة مشفرة، ولا يفتحها إلا صاحبها وفريقنا، ونسجّل كل اطلاع من الفريق.
- نشارك القدر اللازم مع مقدمي الاستضافة والبريد والإشعارات والدفع والشحن، وقد يكون بعضهم خارج مصر، ومع الجهات الرسمية إذا ألزمنا القانون. أرقام البطاقات البنكية لا تصل إلينا.

# ما يُحفظ على جهازك
لغتك وتسجيل دخولك وسلتك وما لم ترسله بعد. تسجيل الخروج يمسح ما يخصك منها.

# مدة الحفظ
نحفظ بياناتك ما دام حسابك قائمًا. عند حذفه نمحو بياناتك الشخصية وصورك ورسائلك وبطاقتك، وتبقى مبالغ الطلبات وتواريخها ونجوم التقييم دون اسمك. وتزول من النسخ الاحتياطية عند استبدالها. وإذا كان الحساب موقوفًا نحتفظ ببصمة من الرقم القومي لا تكشفه، لمنع تسجيله من جديد.

# حقوقك
من صفحة «حسابي» يمكنك تصحيح بياناتك، وتنزيل نسخة منها، وسحب موافقتك بحذف الحساب. ولأي طلب أو اعتراض آخر اكتب لنا من صفحة «اتصل بنا». ولك أن تشكو إلى مركز حماية البيانات الشخصية. وإذا تسربت بياناتك نبلغ المركز ونبلغك.$$,
$$This policy says what {site} collects about you, what it does with it, and your rights under Personal Data Protection Law 151 of 2020.

# What we collect, and why
- Your name, email, phone, area and address, and your photo and gender if you add them: to open your account and carry out your requests.
- Your requests, offers, messages, ratings and orders, with the photos, recordings and locations that you send: to make deals and settle disputes.
- A worker's national ID number and both sides of his card: to check who he is. Sending them is his explicit consent to that.
- Your device's internet address: to protect accounts from abuse.
We do not sell your data, send marketing, or use advertising trackers. We remove the location from every photo that you upload.

# Who sees it
- A worker's page is public: his name, photo, area, trade, ratings and promotions.
- A worker sees a customer's first name, area and request. Phones and the address are shown only to the two sides of a confirmed booking.
- Your ratings show with your first name.
- Our staff see accounts, jobs and orders to run the service. They see a chat only if one of its two members reports it.
- ID pictures are encrypted, and open only to their owner and our staff. Each view by staff is logged.
- We share what is needed with our hosting, mail, push, payment and delivery providers, some of whom may be outside Egypt, and with the authorities when the law requires it. Card numbers never reach us.

# What is kept on your device
Your language, your login, your cart, and what you have not yet sent. Logging out removes what is yours.

# How long we keep it
For as long as you have an account. When it is deleted we erase your personal details, pictures, messages and ID. The amounts and dates of deals, and the stars of ratings, stay without your name. Backups lose your data as they are replaced. If the account was suspended, we keep a fingerprint of the ID number, which does not reveal it, so that it cannot register again.

# Your rights
On your account page you can correct your details, download a copy of your data, and withdraw your consent by deleting the account. For any other request or objection, write to us from the contact page. You may also complain to the Personal Data Protection Centre. If your data is breached, we tell the Centre and you.$$);
