"""What can be wrong with a rule file or a form."""

from ninetynine._phrases.kind import Phrases

PROBLEM = Phrases(
    "What is wrong with a rule file or a form. These go inside each other."
)
PROBLEM.en = {
    "at": "{place}: {problem}",
    "in_file": "{file}: {problem}",
    "hinted": "{problem}; {hint}",
    "did_you_mean": "did you mean {word}?",
    "choose_from": "choose from {words}",
    "wrong_type": "{name} must be {expected}, not {value}",
    "expected": "expected {expected}, not {value}",
    "range": "{name} must be from {low} to {high}, not {value}",
    "too_many": "too many {name}: the most allowed is {most}",
    "unknown_key": "unknown key {word}",
    "unknown_value": "unknown value {word}",
    "unknown_preset": "unknown preset {word}",
    "unknown_card": "unknown card {word}",
    "unknown_action": "unknown action {word}",
    "missing_key": "the key {word} is missing",
    "repeated_key": "the key {word} is repeated",
    "twice": "{word} is given twice",
    "twice_as": "{word} is given twice, as {first} and as {second}",
    "whole_number": "a whole number",
    "huge_number": "a number of over 20 digits",
    "safe_number": "a number below 2^53",
    "version_number": "a number from 1 up",
    "text": "text",
    "switch": "true or false",
    "list": "a list",
    "list_like": "a list, as in {example}",
    "table": "a table of keys and values",
    "table_like": "a table, as in {example}",
    "object": "an object",
    "one_of": "one of {words}",
    "of_kind": "{article} {kind}",
    "effect_like": "an effect such as '+10'",
    "effect_or_number": "text such as '+10', or a whole number",
    "exact_notation": "the exact notation {effect}",
    "rank_or_card": "a rank or a card",
    "the_amount": "the amount",
    "the_entry": "an entry",
    "the_effect": "an effect",
    "the_key": "a key",
    "the_players": "the number of players",
    "no_file": "there is no such file",
    "file_name": "a rule file's name must end in .toml or .json",
    "too_large": "too large: the limit is {most} MB",
    "too_deep": "nested too deeply: the limit is {most} levels",
    "too_many_dots": "nested too deeply: the limit is {most} dots in all keys",
    "too_many_digits": "a number has too many digits",
    "bad_encoding": "line {line} is not {encoding} text; save it as UTF-8",
    "not_utf_8": "this is not UTF-8 text; save it as UTF-8",
    "newer": "{value} is newer than this release reads ({most}); upgrade ninetynine",
    "broken_json": "broken JSON at line {line}, column {column}: {cause}",
    "broken_toml": "broken TOML: {cause} (at line {line}, column {column}): {text}",
    "on_line": "line {line}: {problem}",
    "write": "write {example}",
    "needs_quotes": "put text in straight quotes: {example}",
    "needs_closing": "the closing {sign} is missing",
    "needs_closing_quote": "the closing quote is missing",
    "needs_comma": "put a comma before {word}",
    "needs_value": "give {word} a value, or take the line out",
    "needs_own_line": "put {word} on a line of its own",
    "takes": "{word} takes {expected}",
    "stray_line": "take this line out",
    "not_a_setting": (
        "this is not a setting. Write one on each line, as in {example}, and start a "
        "comment with #"
    ),
    "stray_comma": "take out the comma",
    "stray_sign": "take out the {sign} at the end",
    "comment": "start a comment with #",
    "keep_one": "{word} is given twice; keep one",
    "goes_under": "{word} goes under {header}",
    "card_goes_under": "{word} is a card, and cards go under [effects]",
    "stray_option": (
        "{word} is a table option; move it to the top, above [effects], [cards]"
        " and [[milestones]]"
    ),
    "named_card": "{word} is a named card; set it under [cards]",
    "named_cards_go": "a named card goes under [cards]",
    "no_pack": "these rules have no standard pack; change a named card under [cards]",
    "use_without": "to take a standard card out, write {example} at the top",
    "without_jokers": "a pack has no jokers to take out; set jokers = 0",
    "card_forms": "a rank is A, 2 to 10, J, Q, K or JOKER, and a suit is S, H, D or C",
    "bad_name": "bad name {word}: {problem}",
    "name_length": "a name has at most {most} characters",
    "name_letters": "a name has letters, digits, +, - and _, but not {sign}",
    "name_is_empty": "a name needs a letter or a digit",
    "new_card_needs": "a new card needs the key {word}",
    "bad_effect": "bad effect {text}: {problem}",
    "bad_range": "bad range {text}: {problem}",
    "effect_forms": (
        "write +n, -n, =n, x2 or x2/2, as in {one} or, for a choice, {choice}"
    ),
    "empty_alternative": "an alternative is empty",
    "stands_alone": "{word} stands alone",
    "needs_effect": "a card needs at least one effect, or 'unplayable'",
    "most_alternatives": "a card has at most {most} alternatives",
    "most_naming": "a card that names a player has at most {most} alternatives",
    "most_in_all": "there are {count} alternatives in all; the most allowed is {most}",
    "backwards": "it runs backwards; put the lower amount first",
    "long_range": "it is too long: a card has at most {most} alternatives",
    "needs_number": "{word} takes a number",
    "needs_no_number": "{word} takes no number",
    "rival_words": "an effect cannot both {first} and {second}",
    "from_above_below": "{effect} can never hold: from must be the lower",
    "from_over_limit": "{effect} can never hold under the limit of {limit}",
    "below_the_floor": "{effect} can never hold, as below_zero is {value}",
    "doubling": (
        "doubling needs below_zero to be 'clamp' or 'forbid', or a negative "
        "total could run away for ever"
    ),
    "big_deck": "the deck has {count} cards; the most allowed is {most}",
    "few_cards": (
        "too few cards: {players} players with a hand_size of {size} need "
        "{needed}, one to draw included, and the deck has {count}"
    ),
    "no_joker_entry": "there are jokers, but effects has no JOKER entry",
    "over_limit": "the total {total} is above the limit of {limit}",
    "total_twice": "the total {total} is given twice",
    "empty_list": "the list is empty",
    "not_a_half": (
        "{text} is not a half: a slash means 'or', so this is read as {effect}."
        " Write 'or' to say so, or x2/2 for a card that halves"
    ),
    "not_a_fraction": (
        "{text} is not a fraction: a slash means 'or', so this is read as "
        "{effect}. Write 'or' to say so"
    ),
    "never_playable": (
        "{effect} can never be played with a limit of {limit}. Change the card,"
        " or write 'unplayable' if that is meant"
    ),
    "only_below_zero": (
        "{effect} can be played only on a total below zero, as the limit is {limit}"
    ),
    "adds_the_limit": "this adds {amount}. To make the total {amount}, write {example}",
    "exact_card_wins": (
        "this does not change {cards}, which the base names exactly. Give each "
        "a line of its own to change it too"
    ),
    "not_in_deck": "the deck has no such card, so this does nothing",
    "without_no_pack": (
        "these rules have no standard pack, so this takes nothing out. To drop "
        "a named card, give it count = 0 under [cards]"
    ),
    "idle_milestone": (
        "nothing happens at {total}. Give it others_pay, player_pays, "
        "crossing_cost or ends_round"
    ),
    "unknown_rule": "unknown rule {word}",
    "action_twice": "the name {word} is taken; give the action another with name=",
    "needs_one_line": (
        "a table in braces must be on one line; or put its entries under {header}"
    ),
    "name_twice": "{place} is repeated: {word} is given twice",
    "text_too_long": "{place} is too long: over {most} characters",
    "text_blank": "{place} is blank",
    "the_name": "the name",
    "text_control": "{place} has a control character: {word}",
    "no_tokens_to_join": "It is not played for tokens, so nobody could catch up.",
    "others_pay_to_join": (
        "A milestone makes everyone pay, so they could lose tokens before they had "
        "any cards."
    ),
    "first_out_to_join": (
        "The game ends when the first player is out, so they could win without playing."
    ),
    "reset_to_join": (
        "Play goes on when someone is stuck, so there may never be another deal."
    ),
    "last_round_to_join": (
        "This round decides the game, so it is too late to be dealt in."
    ),
    "no_seat_to_join": (
        "The table is full. A seat is never reused, even after its player has left."
    ),
    "never_played": "That card can never be played.",
    "needs_total": "The total must be {totals}.",
    "total_from": "{low} or more",
    "total_below": "below {high}",
    "total_between": "from {low} to {high}",
    "either": "{first}, or {second}",
}
PROBLEM.fa = {
    "name_twice": "{place} تکراری است: {word} دو بار آمده است",
    "text_too_long": "{place} بیش از {most} نویسه دارد",
    "text_blank": "{place} خالی است",
    "the_name": "نام",
    "not_a_setting": (
        "این یک تنظیم نیست. در هر خط یک تنظیم بنویسید، مثل {example}، و توضیح را با # "
        "شروع کنید"
    ),
    "text_control": "{place} نویسهٔ کنترلی دارد: {word}",
    "no_tokens_to_join": "این بازی با توکن نیست، پس کسی به بقیه نمی‌رسد.",
    "at": "{place}: {problem}",
    "in_file": "{file}: {problem}",
    "hinted": "{problem}؛ {hint}",
    "did_you_mean": "منظورتان {word} است؟",
    "choose_from": "یکی از این‌ها را بنویسید: {words}",
    "wrong_type": "{name} باید {expected} باشد، نه {value}",
    "expected": "اینجا {expected} لازم است، نه {value}",
    "range": "{name} باید از {low} تا {high} باشد، نه {value}",
    "too_many": "{name} بیش از حد زیاد است: حداکثر {most} مجاز است",
    "unknown_key": "کلید {word} شناخته نیست",
    "unknown_value": "مقدار {word} شناخته نیست",
    "unknown_preset": "قوانین آماده‌ای به نام {word} نیست",
    "unknown_card": "کارت {word} شناخته نیست",
    "unknown_action": "کار {word} شناخته نیست",
    "missing_key": "کلید {word} جا افتاده است",
    "repeated_key": "کلید {word} تکراری است",
    "twice": "{word} دو بار آمده است",
    "twice_as": "{word} دو بار آمده است، به شکل {first} و {second}",
    "whole_number": "یک عدد صحیح",
    "huge_number": "عددی با بیش از ۲۰ رقم",
    "safe_number": "عددی کوچک‌تر از ۲ به توان ۵۳",
    "version_number": "عددی از ۱ به بالا",
    "text": "متن",
    "switch": "true یا false",
    "list": "یک فهرست",
    "list_like": "فهرستی مثل {example}",
    "table": "جدولی از کلیدها و مقدارها",
    "table_like": "جدولی مثل {example}",
    "object": "یک شیء",
    "one_of": "یکی از {words}",
    "of_kind": "مقداری از نوع {kind}",
    "effect_like": "اثری مثل \u200e+10\u200f",
    "effect_or_number": "متنی مثل \u200e+10\u200f یا یک عدد صحیح",
    "exact_notation": "نوشتار دقیق {effect}",
    "rank_or_card": "نام یک کارت",
    "the_amount": "مقدار",
    "the_entry": "هر مورد",
    "the_effect": "اثر",
    "the_key": "کلید",
    "the_players": "تعداد بازیکنان",
    "no_file": "چنین فایلی نیست",
    "file_name": "پسوند فایل قوانین باید toml یا json باشد",
    "too_large": "بیش از حد بزرگ است: حداکثر {most} مگابایت",
    "too_deep": "بیش از حد تودرتو است: حداکثر {most} لایه",
    "too_many_dots": "بیش از حد تودرتو است: حداکثر {most} نقطه در همهٔ کلیدها",
    "too_many_digits": "یکی از عددها بیش از حد رقم دارد",
    "bad_encoding": "خط {line} متن {encoding} نیست؛ فایل را با UTF-8 ذخیره کنید",
    "not_utf_8": "این متن UTF-8 نیست؛ فایل را با UTF-8 ذخیره کنید",
    "newer": (
        "{value} از نسخه‌ای که این برنامه می‌خواند ({most}) تازه‌تر است؛ برنامه"
        " را به‌روز کنید"
    ),
    "broken_json": (
        "JSON در خط {line}، ستون {column} خراب است؛ ویرگول‌ها، گیومه‌ها و "
        "آکولادها را بررسی کنید"
    ),
    "broken_toml": "خط {line} از ستون {column} خوانده نمی‌شود: {text}",
    "on_line": "خط {line}: {problem}",
    "write": "بنویسید {example}",
    "needs_quotes": "متن را میان دو گیومهٔ ساده بگذارید: {example}",
    "needs_closing": "نشانهٔ پایانی {sign} جا افتاده است",
    "needs_closing_quote": "گیومهٔ پایانی جا افتاده است",
    "needs_comma": "پیش از {word} ویرگول بگذارید",
    "needs_value": "به {word} مقداری بدهید یا این خط را بردارید",
    "needs_own_line": "{word} را در خطی جدا بنویسید",
    "takes": "مقدار {word} باید {expected} باشد",
    "stray_line": "این خط را بردارید",
    "stray_comma": "ویرگول را بردارید",
    "stray_sign": "نشانهٔ {sign} را از آخر خط بردارید",
    "comment": "توضیح را با # شروع کنید",
    "keep_one": "{word} دو بار آمده است؛ یکی را نگه دارید",
    "goes_under": "{word} باید زیر {header} بیاید",
    "card_goes_under": "{word} یک کارت است و کارت‌ها زیر [effects] می‌آیند",
    "stray_option": (
        "{word} از تنظیم‌های میز است؛ آن را به بالای فایل، پیش از نخستین خطِ "
        "کروشه‌دار، ببرید"
    ),
    "named_card": "{word} کارتی نام‌دار است؛ آن را زیر [cards] تنظیم کنید",
    "named_cards_go": "کارت نام‌دار زیر [cards] می‌آید",
    "no_pack": "این قوانین دستهٔ ۵۲تایی ندارد؛ کارت نام‌دار را زیر [cards] تغییر دهید",
    "use_without": "برای برداشتن یک کارت معمولی، بالای فایل بنویسید {example}",
    "without_jokers": "دسته جوکری ندارد که برداشته شود؛ بنویسید jokers = 0",
    "card_forms": "نامی مثل آس، ۷، شاه، جوکر یا شاه پیک بنویسید",
    "bad_name": "نام {word} درست نیست: {problem}",
    "name_length": "نام حداکثر {most} نویسه دارد",
    "name_letters": "نام می‌تواند حرف، رقم، +، - و _ داشته باشد، ولی نه {sign}",
    "name_is_empty": "نام باید حرف یا رقمی داشته باشد",
    "new_card_needs": "کارت تازه کلید {word} را لازم دارد",
    "bad_effect": "اثر {text} درست نیست: {problem}",
    "bad_range": "بازهٔ {text} درست نیست: {problem}",
    "effect_forms": (
        "اثر را مثل {one} بنویسید، یا برای انتخاب میان دو اثر، مثل {choice}"
    ),
    "empty_alternative": "یکی از گزینه‌ها خالی است",
    "stands_alone": "{word} باید تنها بیاید",
    "needs_effect": "هر کارت دست‌کم یک اثر لازم دارد، یا unplayable",
    "most_alternatives": "هر کارت حداکثر {most} گزینه دارد",
    "most_naming": "کارتی که بازیکنی را انتخاب می‌کند حداکثر {most} گزینه دارد",
    "most_in_all": "روی هم {count} گزینه هست؛ حداکثر {most} مجاز است",
    "backwards": "وارونه است؛ عدد کوچک‌تر را اول بنویسید",
    "long_range": "بیش از حد بلند است: هر کارت حداکثر {most} گزینه دارد",
    "needs_number": "پس از {word} عددی بنویسید",
    "needs_no_number": "{word} عدد نمی‌گیرد",
    "rival_words": "یک اثر نمی‌تواند هم {first} داشته باشد و هم {second}",
    "from_above_below": "{effect} هرگز برقرار نمی‌شود: عدد اول باید کوچک‌تر باشد",
    "from_over_limit": "{effect} با حد مجاز {limit} هرگز برقرار نمی‌شود",
    "below_the_floor": "{effect} هرگز برقرار نمی‌شود، چون مجموع منفی نمی‌شود",
    "doubling": (
        "برای دو برابر کردن، مجموع نباید بتواند منفی شود: below_zero را clamp "
        "یا forbid کنید"
    ),
    "big_deck": "دسته {count} کارت دارد؛ حداکثر {most} مجاز است",
    "few_cards": (
        "کارت کم است: {players} بازیکن با دست {size}تایی، با یک کارت برای "
        "کشیدن، {needed} کارت لازم دارند و دسته {count} کارت دارد"
    ),
    "no_joker_entry": "جوکر هست، ولی اثری برای جوکر تعیین نشده است",
    "over_limit": "مجموع {total} از حد مجاز {limit} بیشتر است",
    "total_twice": "مجموع {total} دو بار آمده است",
    "empty_list": "فهرست خالی است",
    "not_a_half": (
        "{text} یعنی نصف نیست: خط کج یعنی «یا»، پس این {effect} خوانده می‌شود. "
        "کارتی که نصف می‌کند x2/2 است"
    ),
    "not_a_fraction": "{text} کسر نیست: خط کج یعنی «یا»، پس این {effect} خوانده می‌شود",
    "never_playable": (
        "{effect} با حد مجاز {limit} هرگز بازی نمی‌شود. اثر کارت را عوض کنید، "
        "یا اگر همین را می‌خواهید بنویسید unplayable"
    ),
    "only_below_zero": "{effect} با حد مجاز {limit} فقط روی مجموع منفی بازی می‌شود",
    "adds_the_limit": (
        "این کارت {amount} تا اضافه می‌کند. برای اینکه مجموع {amount} شود "
        "بنویسید {example}"
    ),
    "exact_card_wins": (
        "این، {cards} را تغییر نمی‌دهد، چون قوانین پایه اثر جداگانه‌ای برایشان "
        "دارد. برای تغییر، هر کدام را جدا بنویسید"
    ),
    "not_in_deck": "چنین کارتی در دسته نیست، پس این اثری ندارد",
    "without_no_pack": (
        "این قوانین دستهٔ ۵۲تایی ندارد، پس چیزی برداشته نمی‌شود. برای حذف کارت "
        "نام‌دار، زیر [cards] به آن count = 0 بدهید"
    ),
    "idle_milestone": (
        "روی {total} هیچ اتفاقی نمی‌افتد. برایش هزینه یا پایان دور تعیین کنید"
    ),
    "unknown_rule": "قانونی به نام {word} نیست",
    "action_twice": "نام {word} پیش‌تر به‌کار رفته است؛ به این کار نام دیگری بدهید",
    "needs_one_line": (
        "جدولِ میان آکولاد باید در یک خط باشد؛ یا موردهایش را زیر {header} بنویسید"
    ),
    "others_pay_to_join": (
        "عدد ویژه از همه توکن می‌گیرد، پس ممکن است پیش از گرفتن کارت توکن از دست بدهد."
    ),
    "first_out_to_join": (
        "بازی با حذف اولین بازیکن تمام می‌شود، پس ممکن است بدون بازی کردن برنده شود."
    ),
    "reset_to_join": (
        "با گیر افتادن یک نفر بازی ادامه می‌یابد، پس شاید دیگر کارتی پخش نشود."
    ),
    "last_round_to_join": (
        "همین دور برنده را معلوم می‌کند، پس برای گرفتن کارت دیر شده است."
    ),
    "no_seat_to_join": "میز پر است. جای کسی، حتی پس از رفتنش، به دیگری داده نمی‌شود.",
    "never_played": "این کارت هرگز قابل بازی نیست.",
    "needs_total": "مجموع باید {totals} باشد.",
    "total_from": "{low} یا بیشتر",
    "total_below": "کمتر از {high}",
    "total_between": "از {low} تا {high}",
    "either": "{first}، یا {second}",
}
