from companion.api.draw import WIDTH, Text, card, draw_town, portrait, theme


def paint(frame, view):
    frame.scenery(draw_town)
    frame.canvas.put(card(280, 380), WIDTH / 2, 240)
    frame.canvas.put(Text(str(view.card or ""), 280, theme.INK), WIDTH / 2, 240)
    players = frame.match.players
    for number, (seat, name) in enumerate(players.items()):
        place = frame.canvas.at(WIDTH / 2 + 300 * (number - (len(players) - 1) / 2), 550)
        place.put(card(280, 150, theme.darker(theme.seat_colour(seat))))
        place.put(portrait(seat, 100), -78, 0)
        place.put(Text(name, 36, theme.WHITE, width=150), 56, -40)
        place.put(Text(str(frame.match.scores[seat]), 80, theme.LAMPLIGHT), 56, 24)
        frame.spot(place, 280, 150, "claim", seat)  # A touch here claims for that seat.
