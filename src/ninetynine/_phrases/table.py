"""The table as a player sees it, and advice."""

from ninetynine._phrases.kind import Phrases

TABLE = Phrases("The table as a player sees it.")
TABLE.en = {
    "total": "Total: {total} (limit {limit})",
    "limit": "limit {limit}",
    "direction": "Direction: {direction}, {order}",
    "clockwise": "clockwise",
    "counterclockwise": "counterclockwise",
    "tokens": "Tokens: {tokens}",
    "hand_sizes": "Cards held: {cards}",
    "top_card": "Top card: {card}",
    "hand": "Your hand: {cards}",
    "hand_of": "{name}: {cards}",
    "second_card": "{name} must play a second card.",
    "status": "The total is {total}.",
    "counter": "{counter}: {values}",
    "choices": "Your choices: {choices}",
    "teams": "Teams: {teams}",
}
TABLE.fa = {
    "total": "مجموع: {total} (حد مجاز {limit})",
    "limit": "حد {limit}",
    "direction": "جهت: {direction}، {order}",
    "clockwise": "ساعتگرد",
    "counterclockwise": "پادساعتگرد",
    "tokens": "توکن‌ها: {tokens}",
    "hand_sizes": "تعداد کارت‌ها: {cards}",
    "top_card": "کارت رو: {card}",
    "hand": "دست شما: {cards}",
    "hand_of": "{name}: {cards}",
    "second_card": "{name} باید کارت دوم را بازی کند.",
    "status": "مجموع {total} است.",
    "counter": "{counter}: {values}",
    "choices": "انتخاب‌های شما: {choices}",
    "teams": "تیم‌ها: {teams}",
}

ADVICE = Phrases("Hints and reviews.")
ADVICE.en = {
    "move": (
        "{move} The total will be {total}. The risk of paying a token this "
        "round is {risk}."
    ),
    "label": "{move}: {risk}",
    "risk": "{percent}% (±{margin})",
    "mistake": (
        "Move {number}: {played} was played, and its risk of paying a token was "
        "{played_risk}. {better} was better, with a risk of {better_risk}."
    ),
    "choice": "{move} The risk of paying a token this round is {risk}.",
    "points": "{move} Your expected lead in points at the end of the round is {lead}.",
    "lead": "{lead} points",
    "points_mistake": (
        "Move {number}: {played} was played, with an expected lead of {played_lead}. "
        "{better} was better, with {better_lead}."
    ),
    "plain": "{move} The total will be {total}.",
    "behind": {
        "one": "{move} Expect to end the round about {count} point behind.",
        "other": "{move} Expect to end the round about {count} points behind.",
    },
}
ADVICE.fa = {
    "move": "{move} مجموع {total} می‌شود. احتمال پرداخت توکن در این دور {risk} است.",
    "label": "{move}: {risk}",
    "risk": "{percent} درصد (با خطای {margin})",
    "mistake": (
        "حرکت {number}: {played} بازی شد و احتمال پرداخت توکن با آن "
        "{played_risk} بود. {better} بهتر بود، با احتمال {better_risk}."
    ),
    "choice": "{move} احتمال پرداخت توکن در این دور {risk} است.",
    "points": (
        "{move} پیش‌بینی می‌شود در پایان دور اختلاف امتیازتان با بهترین حریف {lead} باشد."
    ),
    "lead": "{lead} امتیاز",
    "points_mistake": (
        "حرکت {number}: {played} بازی شد، با برتری پیش‌بینی‌شدهٔ {played_lead}. "
        "{better} بهتر بود، با {better_lead}."
    ),
    "plain": "{move} مجموع {total} می‌شود.",
    "behind": "{move} پیش‌بینی می‌شود در پایان دور حدود {count} امتیاز عقب باشید.",
}
