"""The rules sheet, and the presets."""

from ninetynine._phrases.kind import Phrases

SHEET = Phrases("The rules sheet.")
SHEET.en = {
    "deck": "Play with {deck}.",
    "without": "From each deck of 52, take out: {cards}.",
    "start": "Everyone starts with {tokens} and is dealt {cards}.",
    "turn": "On your turn, play a card, say the new total and draw a card.",
    "limit": "The total starts at 0 and may never pass {limit}.",
    "limit_from": "The total starts at {total} and may never pass {limit}.",
    "card": "{card}: {effects}.",
    "copies": "{card} ({cards})",
    "two_cards": (
        "When you must play two cards, the first may skip, name the next player "
        "or demand two cards only if it also passes the duty on."
    ),
    "not_first": (
        "When you must play two cards, the first cannot be one that {effects}."
    ),
    "not_first_unless": (
        "When you must play two cards, the first cannot be one that {effects}, "
        "unless it also passes the duty on."
    ),
    "turn_no_draw": "On your turn, play a card and say the new total.",
    "milestones": "These count only when your card raises the total:",
    "milestones_both_ways": "These count whether the total rises or falls:",
    "landing": "Land on {total}, and every other player pays {tokens}.",
    "landing_costs": "Land on {total}, and you pay {tokens}.",
    "ends_round": "Land on {total}, and the round ends.",
    "crossing": "Jump over {total}, and you pay {tokens}.",
    "stuck": "If you cannot play, you are stuck and pay {tokens}.",
    "out": "When you lose your last token, you are out.",
    "idle": "If {deals} deals in a row end with no move, the most tokens win.",
    "house_rules": "House rules:",
    "house_rule": "{title}: {line}",
    "tokens": "Everyone starts with {tokens}.",
    "dealt": "Everyone is dealt {cards}.",
    "starts_at": "The total starts at {total}.",
}
SHEET.fa = {
    "deck": "با {deck} بازی کنید.",
    "without": "از هر دستهٔ ۵۲تایی این‌ها را بردارید: {cards}.",
    "start": "هر بازیکن با {tokens} شروع می‌کند و {cards} در دست می‌گیرد.",
    "turn": "در نوبت خود یک کارت بازی کنید، مجموع را بگویید و یک کارت بکشید.",
    "limit": "مجموع از صفر شروع می‌شود و هرگز نباید از {limit} بیشتر شود.",
    "limit_from": "مجموع از {total} شروع می‌شود و هرگز نباید از {limit} بیشتر شود.",
    "card": "{card}: {effects}.",
    "copies": "{card} ({cards})",
    "two_cards": (
        "وقتی باید دو کارت بازی کنید، کارتی که نوبت می‌سوزاند، نفر بعد را انتخاب "
        "می‌کند یا دو کارت می‌خواهد فقط وقتی اول می‌آید که اجبار را هم رد کند."
    ),
    "not_first": "وقتی باید دو کارت بازی کنید، اولی نمی‌تواند کارتی باشد که {effects}.",
    "not_first_unless": (
        "وقتی باید دو کارت بازی کنید، اولی نمی‌تواند کارتی باشد که {effects}، "
        "مگر اینکه اجبار را هم رد کند."
    ),
    "turn_no_draw": "در نوبت خود یک کارت بازی کنید و مجموع را بگویید.",
    "milestones": "عددهای ویژه فقط وقتی حساب می‌شوند که مجموع بالا برود:",
    "milestones_both_ways": "این عددهای ویژه با بالا یا پایین رفتن مجموع حساب می‌شوند:",
    "landing": "اگر درست به {total} برسید، هر بازیکن دیگر {tokens} می‌دهد.",
    "landing_costs": "اگر درست به {total} برسید، {tokens} می‌دهید.",
    "ends_round": "اگر درست به {total} برسید، دور تمام می‌شود.",
    "crossing": "اگر از روی {total} بپرید، {tokens} می‌دهید.",
    "stuck": "اگر نتوانید کارتی بازی کنید، گیر افتاده‌اید و {tokens} می‌دهید.",
    "out": "هر کس آخرین توکنش را بدهد حذف می‌شود.",
    "idle": "اگر {deals} دور پیاپی بدون حرکت تمام شود، دارندهٔ بیشترین توکن برنده است.",
    "house_rules": "قوانین خانگی:",
    "house_rule": "{title}: {line}",
    "tokens": "هر بازیکن با {tokens} شروع می‌کند.",
    "dealt": "هر بازیکن {cards} در دست می‌گیرد.",
    "starts_at": "مجموع از {total} شروع می‌شود.",
}

OPTION = Phrases("The rules sheet's line for each option.")
OPTION.en = {
    "below_zero_allow": "The total may go below zero.",
    "below_zero_clamp": "A total that would go below zero stops at zero.",
    "below_zero_forbid": "You may not take the total below zero.",
    "on_stuck_redeal": "Then the round ends and all cards are dealt again.",
    "on_stuck_play_on": (
        "You leave the round, and the others play on until one is left."
    ),
    "on_stuck_reset": (
        "You keep your cards, and play goes on from the starting total. "
        "If it was there already, all cards are dealt again."
    ),
    "leader_rotate": "The lead moves one seat clockwise each round.",
    "leader_loser": "The player who was last stuck leads the next round.",
    "leader_after_loser": (
        "The player after the one who was last stuck leads the next round."
    ),
    "game_end_last_standing": "The last player with a token wins.",
    "game_end_first_out": (
        "The game ends when the first player is out, and the most tokens win."
    ),
    "turn_up": (
        "After the deal, turn cards up until a plain number card adds itself "
        "to the total."
    ),
    "twice_draw_after": "When you play two cards, draw only after the second.",
    "drawing_manual": (
        "Remember to draw: once the next player has played, it is too late."
    ),
    "bust": "Play a card that passes the limit, and you are stuck.",
    "wrong_call_cost": "Say the wrong total, and you pay {tokens}.",
    "penalties": "The host may fine a player tokens.",
    "rulings": "The host may apply more rules by hand.",
}
OPTION.fa = {
    "below_zero_allow": "مجموع می‌تواند منفی شود.",
    "below_zero_clamp": "مجموع منفی نمی‌شود و روی صفر می‌ماند.",
    "below_zero_forbid": "حرکتی که مجموع را منفی کند مجاز نیست.",
    "on_stuck_redeal": "سپس دور تمام می‌شود و همهٔ کارت‌ها دوباره پخش می‌شوند.",
    "on_stuck_play_on": "از این دور کنار می‌روید و بقیه ادامه می‌دهند تا یک نفر بماند.",
    "on_stuck_reset": (
        "کارت‌هایتان را نگه می‌دارید و بازی از مجموع آغازین ادامه می‌یابد. "
        "اگر مجموع همان بود، همهٔ کارت‌ها دوباره پخش می‌شوند."
    ),
    "leader_rotate": "هر دور را نفر بعدی در جهت ساعتگرد شروع می‌کند.",
    "leader_loser": "آخرین کسی که گیر افتاده دور بعد را شروع می‌کند.",
    "leader_after_loser": "نفرِ بعد از آخرین کسی که گیر افتاده دور بعد را شروع می‌کند.",
    "game_end_last_standing": "آخرین بازیکنی که توکن دارد برنده است.",
    "game_end_first_out": (
        "با حذف اولین بازیکن، بازی تمام می‌شود و دارندهٔ بیشترین توکن برنده است."
    ),
    "turn_up": "پس از پخش، آن‌قدر کارت رو کنید تا یک کارت عددی ساده به مجموع اضافه شود.",
    "twice_draw_after": "وقتی دو کارت بازی می‌کنید، فقط پس از دومی کارت بکشید.",
    "drawing_manual": "کارت کشیدن را فراموش نکنید: پس از بازی نفر بعد دیگر دیر است.",
    "bust": "اگر کارتی بازی کنید که از حد مجاز بگذرد، گیر افتاده‌اید.",
    "wrong_call_cost": "اگر مجموع را نادرست بگویید، {tokens} می‌دهید.",
    "penalties": "میزبان می‌تواند بازیکنی را جریمه کند.",
    "rulings": "میزبان می‌تواند قوانین دیگری را دستی اجرا کند.",
}

TITLE = Phrases("Each preset's title.")
TITLE.en = {
    "classic": "Classic",
    "exact_99": "Exactly 99",
    "nine_high": "Nine high",
    "chicago": "Chicago",
    "jokers": "Jokers",
    "taiwan": "Taiwan",
    "japan": "Japan",
    "milestones": "Milestones",
    "ninety_eight": "Ninety-Eight",
    "one_hundred": "One Hundred",
    "swap_steal": "Swap and steal",
    "rs_games": "RS Games",
    "ono_99": "O'NO 99",
    "lobo_77": "Lobo 77",
    "neu": "Neu",
    "ono_99_mattel": "ONO 99 (Mattel)",
    "five_alive": "5 Alive",
    "boom_o": "Boom-O",
    "zeus": "Zeus on the Loose",
    "obstacle_race": "Obstacle Race",
    "jubilee": "Jubilee",
    "swap_steal_teams": "Swap and steal in teams",
}
TITLE.fa = {
    "classic": "کلاسیک",
    "exact_99": "درست ۹۹",
    "nine_high": "نهِ بالا",
    "chicago": "شیکاگو",
    "jokers": "با جوکر",
    "taiwan": "تایوان",
    "japan": "ژاپن",
    "milestones": "عددهای ویژه",
    "ninety_eight": "نود و هشت",
    "one_hundred": "صد",
    "swap_steal": "تعویض و دزدی",
    "rs_games": "آراس گیمز",
    "ono_99": "اونو ۹۹",
    "lobo_77": "لوبو ۷۷",
    "neu": "نوی",
    "ono_99_mattel": "اونو ۹۹ (ماتل)",
    "five_alive": "پنج جان",
    "boom_o": "بوم‌او",
    "zeus": "زئوس فراری",
    "obstacle_race": "دو با مانع",
    "jubilee": "جوبیلی",
    "swap_steal_teams": "تعویض و دزدی تیمی",
}

SUMMARY = Phrases("Each preset in one line.")
SUMMARY.en = {
    "classic": "Fours reverse, nines pass, tens subtract and kings make 99.",
    "exact_99": "Reach exactly 99 to end the round and make the others pay.",
    "nine_high": "Nines make 99, kings pass and threes skip.",
    "chicago": "The classic game, but a nine skips the next player.",
    "jokers": "Two jokers make 99, and kings reverse.",
    "taiwan": "Five cards and one token; a five names who plays next.",
    "japan": "One token, cards with choices, and jokers that double.",
    "milestones": "Land on 33, 66 or 99 to make the others pay.",
    "ninety_eight": "The limit is 98, and the first player stuck loses.",
    "one_hundred": "The limit is 100, and a black ace sets any total.",
    "swap_steal": "Sevens swap hands, and jacks steal a card.",
    "rs_games": "Its own deck, and no hints: pass 99 and you go bust.",
    "ono_99": "Stay under 99, with double plays and cards that cannot be played.",
    "lobo_77": "Stay under 77, and off 11, 22, 33, 44, 55 and 66.",
    "neu": "The limit is 101; dodge a double play, or aim it at someone.",
    "ono_99_mattel": (
        "Today's edition: one token, and four dead cards can be traded in."
    ),
    "five_alive": "Stay at 21 or under, and be the first to play every card.",
    "boom_o": "Stay at 60 or under, and answer a bomb with a hold.",
    "zeus": "Hold Zeus when the total reaches 100. Four rounds win.",
    "obstacle_race": "Score by landing on 55, 66, 77, 88, 99 and 111.",
    "jubilee": "Black cards add, hearts subtract, and multiples of 25 score.",
    "swap_steal_teams": "Swap and steal in two teams, with a big and a small joker.",
}
SUMMARY.fa = {
    "classic": "چهار معکوس، نه پاس، ده کم می‌کند و شاه مجموع را ۹۹ می‌کند.",
    "exact_99": "درست به ۹۹ برسید تا دور تمام شود و بقیه توکن بدهند.",
    "nine_high": "نه مجموع را ۹۹ می‌کند، شاه پاس است و سه نوبت می‌سوزاند.",
    "chicago": "همان بازی کلاسیک، ولی نه نوبت نفر بعد را می‌سوزاند.",
    "jokers": "دو جوکر مجموع را ۹۹ می‌کنند و شاه معکوس است.",
    "taiwan": "پنج کارت و یک توکن؛ با پنج نفر بعد را انتخاب می‌کنید.",
    "japan": "یک توکن، کارت‌های چنداثره و جوکرهایی که دو برابر می‌کنند.",
    "milestones": "به ۳۳، ۶۶ یا ۹۹ برسید تا بقیه توکن بدهند.",
    "ninety_eight": "حد مجاز ۹۸ است و اولین کسی که گیر بیفتد می‌بازد.",
    "one_hundred": "حد مجاز ۱۰۰ است و آس سیاه مجموع را هر عددی می‌کند.",
    "swap_steal": "هفت دست‌ها را عوض می‌کند و سرباز یک کارت می‌دزدد.",
    "rs_games": "کارت‌های ویژه و بدون راهنمایی: از ۹۹ بگذرید می‌سوزید.",
    "ono_99": "زیر ۹۹ بمانید، با بازی دوکارته و کارت‌هایی که بازی نمی‌شوند.",
    "lobo_77": "زیر ۷۷ بمانید و به ۱۱، ۲۲، ۳۳، ۴۴، ۵۵ و ۶۶ نرسید.",
    "neu": "حد مجاز ۱۰۱ است؛ از بازی دوکارته بگریزید یا آن را به دیگری بدهید.",
    "ono_99_mattel": "نسخهٔ امروزی: یک توکن، و چهار کارت مرده را می‌شود عوض کرد.",
    "five_alive": "از ۲۱ نگذرید و زودتر از همه کارت‌هایتان را تمام کنید.",
    "boom_o": "از ۶۰ نگذرید و بمب را با «ایست» جواب دهید.",
    "zeus": "وقتی مجموع به ۱۰۰ می‌رسد زئوس را داشته باشید. چهار دور می‌برد.",
    "obstacle_race": "با رسیدن به ۵۵، ۶۶، ۷۷، ۸۸، ۹۹ و ۱۱۱ امتیاز بگیرید.",
    "jubilee": "سیاه‌ها اضافه و دل‌ها کم می‌کنند و مضرب‌های ۲۵ امتیاز دارند.",
    "swap_steal_teams": "تعویض و دزدی در دو تیم، با جوکر بزرگ و کوچک.",
}
