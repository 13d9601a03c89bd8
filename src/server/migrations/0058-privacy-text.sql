-- The starting privacy policy also covers projects, faces, portfolios, ratings and reminders. One that the operator has
-- saved is left alone.
insert into page_versions (page, text_ar, text_en)
select page,
  replace(replace(text_ar,
    '- عنوان الإنترنت',
    E'- مقاسات غرف مشروعك، ومقايساته ومراحله وصورها: يرى المقاسات من يصله الطلب من الصنايعية، ولا يرى صور المراحل إلا طرفا العمل وفريقنا.\n'
    || E'- صورة وجه الصنايعي: لمطابقتها ببطاقته، وتظهر في صفحته ولمن يحجزه.\n'
    || E'- التذكيرات التي تختارها، والصيغ السابقة لعناوينك المحفوظة: لتذكيرك، ولإبقاء سجل بيتك كاملًا.\n'
    || '- عنوان الإنترنت'),
    '- تظهر تقييماتك مع اسمك الأول.',
    E'- تظهر تقييماتك مع اسمك الأول، ومعها علاماتها وصورها ورد الصنايعي.\n'
    || E'- تعرض صفحة الصنايعي صور أعماله، وأعدادًا محسوبة من مواعيد وصوله وإضافاته وتكرار حجزه. لا تُعرض فيها صورة من عمل في بيتك على أنها كذلك إلا بموافقتك، ولك سحبها في أي وقت.'),
  replace(replace(text_en,
    '- Your device''s internet address',
    E'- Your project''s rooms, quotes, stages and their photos. Workers who get the request see the measurements. Only the two sides and our staff see a stage''s photos.\n'
    || E'- A photo of a worker''s face: to check it against the ID. It shows on the worker''s page, and to whoever books them.\n'
    || E'- The reminders that you set, and earlier spellings of your saved addresses: to remind you, and to keep your home''s log whole.\n'
    || '- Your device''s internet address'),
    '- Your ratings show with your first name.',
    E'- Your ratings show with your first name, their tags and photos, and the worker''s answer.\n'
    || E'- A worker''s page shows photos of their work, and counts drawn from their arrivals, extras and repeat bookings. A photo is shown as from a job at your home only if you agree, and you can withdraw that at any time.')
from page_versions
where page = 'privacy' and not exists (select from page_versions where page = 'privacy' and saved_at is not null)
order by id desc
limit 1;
