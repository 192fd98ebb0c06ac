"""Both modes of Flip Six, as the menu and the command line see them."""

from functools import partial

from companion.games.flip_six import controls as match
from companion.games.flip_six import play
from companion.games.flip_six import view as views
from companion.games.flip_six.rulebook import RULEBOOK
from companion.games.flip_six.scoring import PLAYER_COUNTS
from companion.games.flip_six.settings import OPTIONS, ROUNDS, SECTION, FlipSix
from companion.games.flip_six_scores import controls as keeper
from companion.match.game import Game
from companion.match.lobby import Entrants, Invitation, Lobby
from companion.match.scene import MenuEntry, Stage, goes_to


def _lobby(stage: Stage, entrants: Entrants, *, kid_mode: bool) -> Lobby:
    invitation = Invitation(
        title="Flip Six",
        view=views.FlipLobby,
        lesson=lambda settings: views.Lesson(settings[FlipSix].house_rules, False, kid_mode),
        start=match.start,
        bots=("easy", "expert", "average") if kid_mode else ("average", "easy", "expert"),
        option=ROUNDS,
        kid_mode=kid_mode,
    )
    return Lobby(invitation, stage, entrants)


_WITH_REAL_CARDS = Invitation(
    title="Flip Six",
    view=views.FlipLobby,
    lesson=lambda settings: views.Lesson(settings[FlipSix].house_rules, True, False),
    start=keeper.start,
    option=ROUNDS,
)
_VARIANTS = [
    MenuEntry(art, title, about, goes_to(partial(_lobby, entrants=Entrants(), kid_mode=kid_mode)))
    for art, title, about, kid_mode in (
        ("flip-six", "Play", "People and bots, with an advisor", False),
        ("kid", "Kid mode", "A child and a grown-up, as a team", True),
    )
]

FLIP_SIX = Game(
    rulebook=RULEBOOK,
    title="Flip Six",
    about="The whole card game, on screen",
    player_counts=PLAYER_COUNTS,
    open=lambda stage, entrants: _lobby(stage, entrants, kid_mode=stage.settings[FlipSix].kid_mode),
    resume=match.resume,
    picture=views.table_picture,
    section=SECTION,
    settings=FlipSix,
    options=OPTIONS,
    variants=lambda _: _VARIANTS,
    bots=tuple(play.BOTS),
    simulate=play.simulate,
)
FLIP_SIX_SCORES = Game(
    rulebook=keeper.RULEBOOK,
    title="Flip Six scores",
    about="Your cards, our score sheet",
    player_counts=PLAYER_COUNTS,
    open=partial(Lobby, _WITH_REAL_CARDS),
    resume=keeper.resume,
    picture=views.scores_picture,
    section=SECTION,
    settings=FlipSix,
)
