"""The built-in rules, and the games that have a referee."""

from ninetynine._phrases.kind import Phrases

RULE = Phrases("Each built-in rule's title.")
RULE.en = {
    "jump_in": "Jump in",
    "knock": "Knock",
    "name_a_suit": "Name a suit",
    "pass_a_card": "Pass a card",
    "last_chance": "Last chance",
    "new_hand": "New hand",
    "pair_skips": "A pair skips",
    "bullseye": "Bullseye",
    "on_the_bus": "On the bus",
    "partners": "Partners",
}
RULE.fa = {
    "jump_in": "پریدن وسط",
    "knock": "ضربه",
    "name_a_suit": "اعلام خال",
    "pass_a_card": "رد کردن کارت",
    "last_chance": "شانس آخر",
    "new_hand": "دست تازه",
    "pair_skips": "جفت نوبت می‌سوزاند",
    "bullseye": "وسط خال",
    "on_the_bus": "سواری مجانی",
    "partners": "یارکشی",
}

RULE_LINE = Phrases("Each built-in rule's line on the sheet.")
RULE_LINE.en = {
    "jump_in": (
        "If you hold the rank, or the named card, that another player has just "
        "played, you may play it at once. Play goes on from you."
    ),
    "knock": (
        "Once a round you may pass your turn, unless someone has knocked since the "
        "last card."
    ),
    "name_a_suit": (
        "Whoever plays an eight names a suit. The next player must follow it if they "
        "can."
    ),
    "pass_a_card": (
        "Before the first card of a round, everyone passes a card to the next player,"
        " all together."
    ),
    "last_chance": (
        "If you are stuck, you may draw the top card, and must play it. You do not "
        "draw again. If you cannot play it, you pay one token more."
    ),
    "new_hand": (
        "Once a game, you may use your turn to discard your whole hand and draw a new"
        " one."
    ),
    "pair_skips": "A card on another of its rank skips the next player.",
    "bullseye": (
        "Reach the limit exactly, with a card that adds, and win back a token that "
        "you have lost."
    ),
    "on_the_bus": (
        "The first player to lose their last token gets one more, unless they gave "
        "up. They play again from the next deal."
    ),
    "partners": (
        "Seats alternate between two teams, and a team wins when the other is out."
    ),
}
RULE_LINE.fa = {
    "jump_in": (
        "اگر کارتی هم‌ارزش یا هم‌نام با کارتی که دیگری همین حالا بازی کرده دارید، "
        "می‌توانید فوراً آن را بازی کنید. بازی از شما ادامه می‌یابد."
    ),
    "knock": (
        "در هر دور یک بار می‌توانید از نوبتتان بگذرید، مگر اینکه پس از آخرین کارت کسی"
        " ضربه زده باشد."
    ),
    "name_a_suit": (
        "هر کس هشت بازی کند یک خال اعلام می‌کند. نفر بعد اگر بتواند باید از همان خال "
        "بازی کند."
    ),
    "pass_a_card": (
        "پیش از نخستین کارت هر دور، همه هم‌زمان یک کارت به نفر بعدی می‌دهند."
    ),
    "last_chance": (
        "اگر گیر افتادید می‌توانید کارت رویی را بکشید و باید همان را بازی کنید. "
        "دوباره کارت نمی‌کشید. اگر نتوانید بازی‌اش کنید، یک توکن بیشتر می‌دهید."
    ),
    "new_hand": (
        "در هر بازی یک بار می‌توانید به جای نوبتتان همهٔ دستتان را دور بیندازید و دست"
        " تازه‌ای بکشید."
    ),
    "pair_skips": "کارتی که روی کارت هم‌ارزش خود بیاید نوبت نفر بعد را می‌سوزاند.",
    "bullseye": (
        "با کارتی که اضافه می‌کند درست به حد مجاز برسید تا یکی از توکن‌های ازدست‌رفته"
        " را پس بگیرید."
    ),
    "on_the_bus": (
        "نخستین کسی که آخرین توکنش را بدهد یک توکن دیگر می‌گیرد، مگر اینکه انصراف "
        "داده باشد. از پخش بعدی دوباره بازی می‌کند."
    ),
    "partners": (
        "بازیکنان یکی‌درمیان در دو تیم هستند و با حذف همهٔ یک تیم، تیم دیگر می‌برد."
    ),
}

GAME = Phrases("What each game's referee adds to its sheet.")
GAME.en = {
    "ono_99_mattel": (
        "If you are stuck with four ONO 99 cards, discard them and draw four. That"
        " is your turn."
    ),
    "five_alive": (
        "Try to be the first to play all your cards.\n"
        "Whoever has no cards left ends the round, and everyone who has some pays 1 "
        "token. A bomb goes off even as the last card, but a last draw or re-deal "
        "does nothing."
    ),
    "boom_o": (
        "Try to be the first to play all your cards.\n"
        "When a player has no cards left, the others pay 1 token. Then everyone keeps "
        "their hand and fills it up, and the total starts again. A bomb, a draw or a "
        "trade does nothing as the last card."
    ),
    "zeus": (
        "Take Zeus when you change the total to a multiple of ten, when you match the"
        " number card just played, and when you play any god but Athena and Hermes.\n"
        "You may match another player's number card out of turn. Play goes on from "
        "you.\n"
        "At 100 or more the round ends, and whoever holds Zeus scores a point. Then "
        "nobody holds him, and all cards are dealt again.\n"
        "The first player with 4 points wins."
    ),
    "zeus_hermes": (
        "It swaps the two digits of the total, so 27 becomes 72 and 5 becomes 50."
    ),
    "zeus_aphrodite": (
        "It rounds the total to the nearest ten, with 5 going up, and takes Zeus."
    ),
    "obstacle_race": (
        "With 2 to 6 players, each is dealt 15, 10, 8, 6 or 5 cards. Any left over "
        "are turned up and added to the total. A card with a choice adds its first "
        "number.\n"
        "The obstacles are 55, 66, 77, 88, 99 and 111. Raise the total onto one, and "
        "you score 1 point. Raise it past one, and you lose 1, but you never go below"
        " 0.\n"
        "Reach 120 or more, and you score 5 points. The round ends, and all cards are"
        " dealt again.\n"
        "The first player with 15 points wins."
    ),
    "jubilee": (
        "When the stock runs out, play on without drawing. Discards are never "
        "shuffled back.\n"
        "Change the total to a multiple of 25, and you score 10 points, or 20 for a "
        "multiple of 100. A total of 0 scores nothing.\n"
        "Pass a multiple of 25, up or down, and you lose 5 points.\n"
        "If you cannot play, show your hand and pass.\n"
        "When every card has been played, the most points win."
    ),
    "swap_steal_teams": (
        "The partner in most need has the fewest tokens, and then the fewest cards.\n"
        "Seats alternate between two teams, and a team wins when the other is out."
    ),
    "jubilee_deck": (
        "Play with 61 cards: one suit of hearts, two of spades, two runs of clubs "
        "from ace to nine, and four jokers."
    ),
}
GAME.fa = {
    "ono_99_mattel": (
        "اگر با چهار کارت اونو ۹۹ گیر افتادید، آن‌ها را دور بیندازید و چهار کارت "
        "بکشید. نوبتتان همین است."
    ),
    "five_alive": (
        "بکوشید زودتر از بقیه همهٔ کارت‌هایتان را بازی کنید.\n"
        "هر کس کارت‌هایش تمام شود دور را تمام می‌کند و هر که کارت دارد ۱ توکن می‌دهد."
        " بمب حتی اگر کارت آخر باشد منفجر می‌شود، ولی «بکش» یا «پخش دوباره» در کارت "
        "آخر اثری ندارد."
    ),
    "boom_o": (
        "بکوشید زودتر از بقیه همهٔ کارت‌هایتان را بازی کنید.\n"
        "وقتی کارت‌های کسی تمام شود، بقیه ۱ توکن می‌دهند. سپس همه دستشان را نگه "
        "می‌دارند و آن را پر می‌کنند و مجموع از نو شروع می‌شود. بمب، «بکش» و «تعویض "
        "دست» در کارت آخر اثری ندارند."
    ),
    "zeus": (
        "وقتی مجموع را به مضربی از ده تغییر دهید، همان کارت عددیِ تازه‌بازی‌شده را "
        "بازی کنید، یا خدایی جز آتنا و هرمس بازی کنید، زئوس را می‌گیرید.\n"
        "می‌توانید کارت عددی بازیکن دیگر را خارج از نوبت جفت کنید. بازی از شما ادامه "
        "می‌یابد.\n"
        "با رسیدن به ۱۰۰ یا بیشتر دور تمام می‌شود و دارندهٔ زئوس یک امتیاز می‌گیرد. "
        "سپس زئوس دست کسی نیست و همهٔ کارت‌ها دوباره پخش می‌شوند.\n"
        "نخستین کسی که ۴ امتیاز بگیرد برنده است."
    ),
    "zeus_hermes": "دو رقم مجموع را جابه‌جا می‌کند؛ ۲۷ می‌شود ۷۲ و ۵ می‌شود ۵۰.",
    "zeus_aphrodite": (
        "مجموع را به نزدیک‌ترین دهگان گرد می‌کند (۵ رو به بالا) و زئوس را می‌گیرد."
    ),
    "obstacle_race": (
        "با ۲ تا ۶ بازیکن، هر کس ۱۵، ۱۰، ۸، ۶ یا ۵ کارت می‌گیرد. کارت‌های باقی‌مانده "
        "رو می‌شوند و به مجموع اضافه می‌شوند؛ کارت چندحالته با عدد اولش حساب می‌شود.\n"
        "مانع‌ها ۵۵، ۶۶، ۷۷، ۸۸، ۹۹ و ۱۱۱ هستند. اگر مجموع را درست تا یک مانع بالا "
        "ببرید ۱ امتیاز می‌گیرید. اگر از آن بالاتر ببرید ۱ امتیاز از دست می‌دهید، ولی"
        " امتیازتان منفی نمی‌شود.\n"
        "اگر به ۱۲۰ یا بیشتر برسید ۵ امتیاز می‌گیرید. دور تمام می‌شود و همهٔ کارت‌ها "
        "دوباره پخش می‌شوند.\n"
        "نخستین کسی که ۱۵ امتیاز بگیرد برنده است."
    ),
    "jubilee": (
        "وقتی کارتی برای کشیدن نماند، بدون کشیدن ادامه دهید. کارت‌های بازی‌شده"
        " دوباره بُر نمی‌خورند.\n"
        "اگر مجموع را به مضربی از ۲۵ تغییر دهید ۱۰ امتیاز و برای مضرب ۱۰۰، ۲۰ امتیاز "
        "می‌گیرید. مجموع ۰ امتیازی ندارد.\n"
        "اگر رو به بالا یا پایین از مضرب ۲۵ بگذرید ۵ امتیاز از دست می‌دهید.\n"
        "اگر نمی‌توانید بازی کنید، دستتان را نشان دهید و از نوبت بگذرید.\n"
        "وقتی همهٔ کارت‌ها بازی شد، دارندهٔ بیشترین امتیاز برنده است."
    ),
    "swap_steal_teams": (
        "نیازمندترین یار کسی است که کمترین توکن و سپس کمترین کارت را دارد.\n"
        "بازیکنان یکی‌درمیان در دو تیم هستند و با حذف همهٔ یک تیم، تیم دیگر می‌برد."
    ),
    "jubilee_deck": (
        "با ۶۱ کارت بازی کنید: یک دست دل، دو دست پیک، دو ردیف گشنیز از آس تا نه، و "
        "چهار جوکر."
    ),
}
