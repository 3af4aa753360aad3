"""The end of a match: the first three places rise on their steps."""

from collections.abc import Iterator
from typing import NamedTuple

from game.players.seating import FIRST_PERSON
from game.players.talk.wording import spoken
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import brief_money
from game.ui.kit.motion import blend, ease_out, opacity, part, rise_and_fall
from game.ui.kit.typography import HERO, LABEL, LEAD, STRONG, Style
from game.ui.kit.widgets.faces import draw_face
from game.ui.scenes.table.endings.ending import EndingPiece, Finish
from game.ui.scenes.table.endings.standings import Standing, change, money
from game.ui.sound import Sound
from game.ui.stage.ceremony import HEADLINE_WIDTH, Cue
from game.ui.stage.confetti import PARTY, Throw, draw_confetti
from game.ui.stage.entrances import rising
from game.ui.stage.fanfare import Placed, draw_ribbon
from sprites import festive, hall_furniture
from sprites.expressions import Mood
from sprites.festive import Scrap
from sprites.hall_furniture import BRONZE, SILVER, STEP_TOP
from sprites.theme import BRASS, GOLD, IVORY, MUTED, Colour, faded

CROWNED_AT = 1.0
_STEP_SECONDS = 0.45
_CONFETTI_SECONDS = 2.0
_GLOW = 300
_WIDEST_STEP = 150
_LAUREL_IN_FACES = 1.62
_WREATHED_FACE_RISE = 0.62  # Of its size, from the step to its middle.
_RIBBON_SCALE = 0.86
_RIBBON_RISES = 27, 42  # Above one winner, and above several, whose faces its tails must clear.
_SPACE_HEIGHT = 412  # That the medals are measured for. In a taller space they grow.
_ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}


class Medal(NamedTuple):
    metal: Colour
    height: float
    face: float
    numeral: float
    rises_at: float
    breadth: float = 1


_MEDALS = {
    1: Medal(GOLD, 178, 124, 58, CROWNED_AT - _STEP_SECONDS, 1.16),
    2: Medal(SILVER, 134, 80, 42, 0.28),
    3: Medal(BRONZE, 110, 80, 30, 0),
}


class Podium(EndingPiece):
    """Those who tie stand equally high. Only a person who won and made money is cheered."""

    seconds = CROWNED_AT + _CONFETTI_SECONDS
    revealed_at = CROWNED_AT

    def __init__(self, finish: Finish) -> None:
        super().__init__(finish)
        standings = finish.standings
        self._alone = len(standings) == 1
        self._winners = [each for each in standings if each.rank == 1 and (each.net > 0 or not self._alone)]
        self.triumph = self.festive = any(winner.seat.human and winner.net > 0 for winner in self._winners)

    def cues(self) -> tuple[Cue, ...]:
        return (Cue(CROWNED_AT, Sound.CHEER),) if self.triumph else ()

    def headline(self) -> tuple[str, str]:
        names = [winner.seat.name for winner in self._winners]
        if self._alone:
            title = "You finish ahead!" if names else "The match is over"
        elif len(names) == 1:
            title = ("You win" if names == [FIRST_PERSON] else f"{names[0]} wins") + "!" * self.triumph
        else:
            names.sort(key=lambda name: name != FIRST_PERSON)
            title = (" and ".join(names) if len(names) == 2 else f"{len(names)} players") + " share the match"
        return f"{self.finish.view.round:,}-round match", title

    def draw_behind(self, canvas: Canvas, space: Box, age: float) -> None:
        if self.triumph:
            glow = festive.pool((canvas.px(_GLOW),) * 2, faded(GOLD, 0.55))
            canvas.sprite(glow, space.centre, opacity(part(age, CROWNED_AT - _STEP_SECONDS, CROWNED_AT)))
            field = Box.around((space.centre[0], space.y + 150), space.w * 1.9, 480)
            origin, kinds = (space.centre[0], space.y + 150), (Scrap.STRIP, Scrap.STRIP, Scrap.STAR)
            words = (space.middle(HEADLINE_WIDTH)._replace(y=0, h=space.y),)
            throw = Throw(origin, field, 170, PARTY, kinds, words)
            draw_confetti(canvas, throw, part(age, CROWNED_AT, self.seconds))

    def draw(self, canvas: Canvas, space: Box, age: float) -> None:
        crowned = part(age, CROWNED_AT, CROWNED_AT + 0.5)
        steps = dict(self._steps(space))
        lowest = max(standing.rank for standing in steps)
        for standing, box in steps.items():
            medal = _MEDALS[standing.rank]
            start = 0 if standing.rank == lowest else medal.rises_at  # The stage is never left empty.
            risen = ease_out(part(age, start, medal.rises_at + _STEP_SECONDS))
            if risen:
                with rising(
                    canvas, space.bottom, (1 - risen) * box.h * (1 + 1.3 * medal.face / medal.height)
                ):
                    canvas.reuse(
                        self._draw_step,
                        box,
                        standing,
                        self._mood(standing, crowned > 0),
                        crowned if standing in self._winners else 0,
                    )
        if self.triumph and crowned:
            words = "WELL PLAYED" if self._alone else "CHAMPION" + "S" * (len(self._winners) > 1)
            top = steps[self._winners[0]]
            crown = top.y - self._face_size(top, self._winners[0]) * (_WREATHED_FACE_RISE + 0.5)
            middle = sum(steps[winner].centre[0] for winner in self._winners) / len(self._winners)
            rise = _RIBBON_RISES[len(self._winners) > 1]
            draw_ribbon(canvas, Placed((middle, crown - rise), _RIBBON_SCALE), words, crowned)
        elif crowned:
            canvas.paragraph(
                self._how_people_did(), space.cut_top(46)[0], LEAD, IVORY, "centre", may_cut=True
            )

    def _how_people_did(self) -> str:
        best = next(standing for standing in self.finish.standings if standing.seat.human)
        if self._alone:
            return ""
        who = "You finish" if best.seat.name == FIRST_PERSON else f"{best.seat.name} finishes"
        if best.rank == 1:
            return f"{who} first, {money(-best.net)} down." if best.net else f"{who} first, breaking even."
        level = sum(standing.rank == best.rank for standing in self.finish.standings) > 1
        return f"{who} {'joint ' * level}{_ORDINALS[best.rank]} of {spoken(len(self.finish.standings))}."

    def _steps(self, space: Box) -> Iterator[tuple[Standing, Box]]:
        """The best stands in the middle, and the rest to the left and right by turns."""
        placed = [standing for standing in self.finish.standings if standing.rank in _MEDALS]
        row = placed[1::2][::-1] + placed[::2]
        growth = space.h / _SPACE_HEIGHT
        breadth = sum(_MEDALS[standing.rank].breadth for standing in row)
        unit = min(growth * _WIDEST_STEP / _MEDALS[1].breadth, space.w / breadth)
        rest = space.middle(unit * breadth)
        if len(row) == 2 and row[0].rank > 1:  # The winner still takes the middle.
            rest = rest.moved(max(-unit / 2, space.x - rest.x), 0)
        for standing in row:
            column, rest = rest.cut_left(unit * _MEDALS[standing.rank].breadth)
            yield standing, column.cut_bottom(growth * _MEDALS[standing.rank].height)[0]

    def _mood(self, standing: Standing, announced: bool) -> Mood:
        """The runner-up gasps at the result."""
        if standing in self._winners:
            return Mood.HAPPY
        return Mood.SURPRISED if announced and standing.rank == 2 else standing.mood

    def _face_size(self, step: Box, standing: Standing) -> float:
        medal = _MEDALS[standing.rank]
        wreaths_meet = self.triumph and standing in self._winners and len(self._winners) > 1
        return min(medal.face * step.h / medal.height, step.w * (0.64 if wreaths_meet else 0.86))

    def _draw_step(self, canvas: Canvas, box: Box, standing: Standing, mood: Mood, crowned: float) -> None:
        medal, wins = _MEDALS[standing.rank], standing in self._winners
        metal = BRASS if self._alone and not wins else medal.metal
        canvas.sprite(
            hall_furniture.step((box.w, box.h), metal, self.finish.place.band, canvas.scale), box.centre
        )
        wreathed, face = wins and self.triumph, self._face_size(box, standing)
        centre = box.centre[0], box.y + 3 - face * (_WREATHED_FACE_RISE if wreathed else 0.5)
        if wreathed and crowned:
            wreath = hall_furniture.laurel(canvas.px(face * _LAUREL_IN_FACES))
            canvas.sprite(
                wreath, (centre[0], centre[1] - blend(20, 0, ease_out(crowned))), opacity(crowned * 2)
            )
        hop = 12 * rise_and_fall(crowned)
        draw_face(canvas, (centre[0], centre[1] - hop), face, standing.likeness, mood, metal)
        front = box.cut_top(STEP_TOP + 10)[1].cut_bottom(10)[1].inset(18 if box.w > 110 else 3, 0)
        bankroll, front = front.cut_bottom(19)
        name, numeral = front.cut_bottom(21)
        if self._alone:
            canvas.text(change(standing.net), numeral, Style(HERO.face, 30), IVORY, "centre")
        else:
            canvas.text(str(standing.rank), numeral, Style(HERO.face, medal.numeral), metal, "centre")
        canvas.text(standing.seat.name, name, Style(STRONG.face, 17), IVORY, "centre", may_cut=True)
        wordings = money(standing.seat.bankroll), brief_money(standing.seat.bankroll)
        canvas.text(canvas.first_that_fits(wordings, LABEL, bankroll.w), bankroll, LABEL, MUTED, "centre")
