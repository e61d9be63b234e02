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
    own_rules: "Paste a rule file…",
    rule_file: "Your rule file, in TOML or JSON",
    house_rules: "House rules",
    leave: "Leave my seat",
    remove: "Remove",
    copy: "Copy",
    copied: "Copied",
    cards: "Cards",
    away: "away",
    bot_plays: "a bot plays",
    stand_in: "Let a bot play for {}",
    two_cards: "Your turn: play two cards!",
    second_card: "Now your second card.",
    which_way: "Play it which way?",
    which_number: "Which number?",
    which_player: "Tap a player.",
    which_total: "What is the new total?",
    play: "Play",
    cancel: "Cancel",
    draw: "Draw",
    go_on: "Go on",
    again: "Play again",
    missed: "Lines you missed: {}",
    bad_number: "That number is not on offer.",
    bad_rules: "That rule file has a fault.",
    bad_size: "A table is for 2 to 12 players.",
    not_away: "That player has not been away for long.",
    not_over: "The game is not over.",
    started: "The game has begun.",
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
    own_rules: "چسباندن فایل قوانین…",
    rule_file: "فایل قوانین شما",
    house_rules: "قوانین خانگی",
    leave: "ترک میز",
    remove: "حذف",
    copy: "کپی",
    copied: "کپی شد",
    cards: "کارت‌ها",
    away: "غایب",
    bot_plays: "ربات بازی می‌کند",
    stand_in: "ربات به جای {} بازی کند",
    two_cards: "نوبت شماست: دو کارت بازی کنید!",
    second_card: "حالا کارت دوم.",
    which_way: "چطور بازی شود؟",
    which_number: "کدام عدد؟",
    which_player: "روی یک بازیکن بزنید.",
    which_total: "مجموع تازه چند است؟",
    play: "بازی",
    cancel: "لغو",
    draw: "کشیدن کارت",
    go_on: "ادامه",
    again: "یک بازی دیگر",
    missed: "رویدادهای ندیده: {}",
    bad_number: "این عدد جزو گزینه‌ها نیست.",
    bad_rules: "این فایل قوانین ایراد دارد.",
    bad_size: "هر میز برای ۲ تا ۱۲ بازیکن است.",
    not_away: "هنوز زمان زیادی از رفتن این بازیکن نگذشته است.",
    not_over: "بازی هنوز تمام نشده است.",
    started: "بازی شروع شده است.",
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

// The isolate keeps a name in another script from reordering the words around it.
export const word = (key, value) => WORDS[lang][key].replace("{}", () => `\u2068${value}\u2069`);
export const number = (value) => value.toLocaleString(lang, { useGrouping: false });

// Takes Persian and Arabic digits too. Anything but a whole number is NaN.
export function readNumber(text) {
  const plain = text
    .replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) % 16)
    .replace("−", "-")
    .replace(/[\s\u200e\u200f]/g, "");
  return /^[-+]?\d{1,9}$/.test(plain) ? Number(plain) : NaN;
}

export function showError(error) {
  const element = document.getElementById("error");
  element.hidden = !error;
  if (error) element.textContent = error.text ?? word(error.code);
}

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
