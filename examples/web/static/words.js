// The page's own labels. Every sentence about the game comes from the library.
const WORDS = {
  en: {
    title: "Ninety-Nine",
    other_language: "فارسی",
    pitch: "Take turns to play a card. Don't let the total pass the limit!",
    your_name: "Your name",
    preset: "Rules",
    players: "Players",
    make_table: "Make a table",
    sit: "Take a seat",
    add_bot: "Add a bot",
    share: "Share this link",
    rules: "The rules",
    log: "What happened",
    total: "Total",
    limit: "limit",
    tokens: "Tokens",
    stock: "Cards to draw",
    hand: "Your hand",
    empty_seat: "Empty",
    waiting: "The game begins when every seat is taken.",
    watching: "You are watching.",
    your_turn: "Your turn!",
    clockwise: "Clockwise",
    counterclockwise: "Counterclockwise",
    forfeit: "Give up",
    confirm_forfeit: "Give up this game?",
    offline: "Connecting to the server…",
    already_seated: "You already have a seat.",
    bad_name: "Choose a name of up to 64 letters that nobody here has.",
    bad_table: "These rules cannot seat that many players.",
    malformed: "The server did not understand that.",
    no_table: "There is no table at this link.",
    not_seated: "Take a seat first.",
    not_started: "The game has not begun.",
    not_stored: "The server could not save that. Try again.",
    table_full: "Every seat is taken.",
    too_large: "That message is too large.",
  },
  fa: {
    title: "نود و نه",
    other_language: "English",
    pitch: "به نوبت یک کارت بازی کنید. نگذارید مجموع از حد مجاز بیشتر شود!",
    your_name: "نام شما",
    preset: "قوانین",
    players: "تعداد بازیکنان",
    make_table: "ساختن میز",
    sit: "نشستن پشت میز",
    add_bot: "افزودن ربات",
    share: "این پیوند را بفرستید",
    rules: "قوانین بازی",
    log: "رویدادها",
    total: "مجموع",
    limit: "حد",
    tokens: "توکن‌ها",
    stock: "کارت‌های باقی‌مانده",
    hand: "دست شما",
    empty_seat: "خالی",
    waiting: "وقتی همهٔ جاها پر شود، بازی شروع می‌شود.",
    watching: "شما تماشاگر هستید.",
    your_turn: "نوبت شماست!",
    clockwise: "ساعتگرد",
    counterclockwise: "پادساعتگرد",
    forfeit: "انصراف",
    confirm_forfeit: "از این بازی انصراف می‌دهید؟",
    offline: "در حال اتصال به سرور…",
    already_seated: "شما پشت میز نشسته‌اید.",
    bad_name: "نامی با حداکثر ۶۴ حرف انتخاب کنید که کس دیگری نداشته باشد.",
    bad_table: "با این قوانین نمی‌شود با این تعداد بازیکن بازی کرد.",
    malformed: "سرور این پیام را نفهمید.",
    no_table: "در این نشانی میزی نیست.",
    not_seated: "اول پشت میز بنشینید.",
    not_started: "بازی هنوز شروع نشده است.",
    not_stored: "سرور نتوانست ذخیره کند. دوباره تلاش کنید.",
    table_full: "همهٔ جاها پر است.",
    too_large: "این پیام بیش از حد بزرگ است.",
  },
};

export let lang = localStorage.lang ?? (navigator.language.startsWith("fa") ? "fa" : "en");

export const word = (key) => WORDS[lang][key];
export const number = (value) => value.toLocaleString(lang);

export function showWords() {
  document.documentElement.lang = lang;
  document.documentElement.dir = lang === "fa" ? "rtl" : "ltr";
  document.title = word("title");
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.dataset.word);
  }
}

export function switchLanguage() {
  lang = localStorage.lang = lang === "en" ? "fa" : "en";
  showWords();
}
