"""The Tomb's guardians, and what they have to say. docs/new-guardian.md shows how to add one."""

from typing import NamedTuple

from ratscrew.palette import Colour
from ratscrew.translation import N_


class Guardian(NamedTuple):
    id: str
    """Of its bot, its portrait and its voice."""
    name: str
    title: str
    colour: Colour
    greeting: str
    weakness: str
    gloats: tuple[str, ...]
    """When it has taken a pile."""
    grumbles: tuple[str, ...]
    """When it has lost a race, or mis-slapped."""
    beaten: str
    victorious: str
    dare: str
    """To a passer-by."""


GUARDIANS = {
    guardian.id: guardian
    for guardian in (
        Guardian(
            "hippo",
            N_("Old Mudge"),
            N_("the Doorkeeper"),
            "#b79bff",
            N_("A visitor? Do slap quietly. I was having such a nice century."),
            N_("He is slow. Take your time, and be sure."),
            (N_("Oh. Is that mine?"), N_("Got one. Back to sleep.")),
            (N_("I was just about to."), N_("So much hurrying.")),
            N_("Go on in, then. Shut the door behind you."),
            N_("I won? Nobody tell the others I was awake."),
            N_("Wake me if you think you are quick."),
        ),
        Guardian(
            "frog",
            N_("Hiccup"),
            N_("the Lookout"),
            "#8be04a",
            N_("Who's there? Was that a king? I SAW A KING!"),
            N_("She jumps at any king or queen. Let her burn her cards."),
            (N_("Mine! Mine mine mine!"), N_("See? Sometimes it IS one!")),
            (N_("It moved! I swear it moved!"), N_("Too soon? Too soon.")),
            N_("I knew you'd win. I jumped to that conclusion."),
            N_("Ha! Hop it!"),
            N_("YOU! Yes, you! Bet you jump first!"),
        ),
        Guardian(
            "ibis",
            N_("Quill"),
            N_("the Scribe"),
            "#f2f4ff",
            N_("One moment. I must find my pen, my ink and my place."),
            N_("He is slow to start. Get ahead early."),
            (N_("Duly noted."), N_("I am warming to my subject.")),
            (N_("I had not finished reading."), N_("That is a blot.")),
            N_("I shall record this as a clerical error."),
            N_("Signed, sealed and filed under Losers."),
            N_("I have you down as too slow."),
        ),
        Guardian(
            "baboon",
            N_("Big Babu"),
            N_("the Wrestler"),
            "#ff8a3c",
            N_("Close is good enough for me. Then we settle it with ARMS."),
            N_("He wins any wrestle. Slap clearly first."),
            (N_("Feel that? That's technique."), N_("And I skipped breakfast!")),
            (N_("Come back and wrestle!"), N_("No fair. You were quick.")),
            N_("All this muscle, and you used your eyes."),
            N_("Do some push-ups, little rat."),
            N_("Call that an arm? Come here."),
        ),
        Guardian(
            "cat",
            N_("Lady Mau"),
            N_("the Adored"),
            "#ff7ac8",
            N_("Adding up is for servants. I only look at the pictures."),
            N_("She will not do sums. The Tens are all yours."),
            (N_("Naturally."), N_("You may applaud.")),
            (N_("I did not want it anyway."), N_("Arithmetic. How common.")),
            N_("I let you win. Now go away."),
            N_("Was that it? I hardly woke."),
            N_("Do walk on. Losing would not suit you."),
        ),
        Guardian(
            "cobra",
            N_("Sissel"),
            N_("the Swift"),
            "#35d6e8",
            N_("Nothing is faster than me. Now, where are you standing?"),
            N_("She cannot tell the suits apart. Watch for a Flush."),
            (N_("Sssnatched."), N_("Too ssslow.")),
            (N_("They all look the sssame!"), N_("Who moved my ssspectacles?")),
            N_("I never sssaw you coming."),
            N_("Ssso long."),
            N_("Blink, and I ssstrike."),
        ),
        Guardian(
            "crocodile",
            N_("Grin"),
            N_("the Patient"),
            "#4fc27a",
            N_("Don't mind me. I am only a log. Let the pile grow."),
            N_("He wakes only for big piles. Take the small ones."),
            (N_("Snap."), N_("Now that was a meal.")),
            (N_("Crumbs. Keep them."), N_("These are real tears.")),
            N_("The one that got away."),
            N_("Do come again. Around dinner time."),
            N_("Come closer. I hardly ever bite."),
        ),
        Guardian(
            "jackal",
            N_("Vizier Yip"),
            N_("the Judge"),
            "#fff06b",
            N_("I weigh every card, and I have never once lost my temper."),
            N_("Losing a pile rattles him. Strike again at once."),
            (N_("Weighed, and found wanting."), N_("Order is restored.")),
            (N_("I am PERFECTLY calm!"), N_("Objection! Objection!")),
            N_("The scales must be broken. Go. He is waiting."),
            N_("Case dismissed."),
            N_("I find you guilty of dawdling."),
        ),
        Guardian(
            "rat_pharaoh",
            N_("Ratankhamun"),
            N_("the Rat Pharaoh"),
            "#f5c036",
            N_("Three thousand years without a worthy hand. Amuse me."),
            N_("After two piles running he gloats, and is slow for the third."),
            (N_("Tribute accepted."), N_("Kneel when you are ready.")),
            (N_("Impossible!"), N_("That was MY pile!")),
            N_("My crown! Take it, then. It always pinched."),
            N_("Come back in another three thousand years."),
            N_("Nobody gets this far. Prove me wrong."),
        ),
    )
}


def guardian_of(bot: str) -> Guardian | None:
    """A guardian has a second bot for the second descent."""
    return GUARDIANS.get(bot.removesuffix("_2"))
