"""Pictures made away from the frame, the room that is one of them, and the dealer who stands in it."""

import threading
from types import SimpleNamespace

import pygame
import pytest

from game.engine import Card
from game.engine import events as ev
from game.places import PLACES
from game.ui.kit import Canvas, backdrops
from game.ui.kit.backdrops import MELT_SECONDS, PICTURES_KEPT, Backdrop, picture, prepare
from game.ui.kit.controls import Controls
from game.ui.kit.geometry import Viewport
from game.ui.settings import Settings
from game.ui.stage.dealer import APPLAUSE_SECONDS, RESTS_AFTER, DealerFigure
from game.ui.stage.playback import Beat
from game.ui.stage.scenery import Scenery
from sprites.expressions import Mood
from sprites.floorplan import Floorplan
from sprites.theme import FELT_COLOURS

SIZE, FRAME, PATIENCE = (480, 300), 1 / 60, 30
PLAN = Floorplan(SIZE, 0.5)
RED, BLUE, GREY = (200, 0, 0), (0, 0, 200), (40, 40, 40)
PARLOUR = PLACES[0]


def host_with(inline=False, **settings):
    workers = SimpleNamespace(inline=inline)
    return SimpleNamespace(workers=workers, settings=Settings(**settings), viewport=Viewport(SIZE))


def layers(host, draw, *arguments, inert=False):
    canvas = Canvas(host.viewport, host.settings, Controls())
    canvas.inert = inert
    draw(canvas, *arguments)
    return canvas.layers


class Painter:
    """Makes flat pictures, but only while it is allowed to."""

    def __init__(self):
        self.allowed, self.begun = threading.Event(), threading.Event()
        self.made = []

    def paint(self, colour, size=SIZE):
        self.begun.set()
        assert self.allowed.wait(PATIENCE)
        self.made.append(colour)
        surface = pygame.Surface(size, 0, 32)
        surface.fill(colour)
        return surface

    def finish(self):
        self.allowed.set()
        backdrops._studio._painter.submit(int).result(PATIENCE)


@pytest.fixture
def painter(monkeypatch):
    monkeypatch.setattr(backdrops, "_studio", backdrops._Studio())
    painter = Painter()
    yield painter
    painter.finish()


def shown(host, backdrop, wanted, inert=False):
    """The colour and opacity of each layer."""
    return [
        (source.get_at((0, 0))[:3] if isinstance(source, pygame.Surface) else source, alpha)
        for source, _, alpha in layers(host, backdrop.draw, wanted, GREY, inert=inert)
    ]


def test_a_stand_in_shows_until_the_picture_melts_in_and_then_all_is_still(painter):
    host, red = host_with(), picture(painter.paint, RED)
    backdrop = Backdrop(host)
    assert shown(host, backdrop, red) == [(GREY, 255)]
    assert not backdrop.update(red, FRAME)
    painter.finish()
    assert backdrop.update(red, FRAME)
    assert backdrop.update(red, MELT_SECONDS / 2)
    assert shown(host, backdrop, red) == [(GREY, 255), (RED, 128)]
    assert backdrop.update(red, MELT_SECONDS)
    assert shown(host, backdrop, red) == [(RED, 255)]
    assert not backdrop.update(red, FRAME)


@pytest.mark.parametrize("under_a_dialog", [False, True])
def test_the_last_picture_stays_until_the_next_replaces_it(painter, under_a_dialog):
    host = host_with(reduced_motion=not under_a_dialog)
    backdrop, red, blue = Backdrop(host), picture(painter.paint, RED), picture(painter.paint, BLUE)
    prepare(host, red)
    painter.finish()
    assert shown(host, backdrop, red) == [(RED, 255)]
    painter.allowed.clear()
    for colour in (RED, BLUE):
        if not under_a_dialog:
            backdrop.update(blue, FRAME)
        assert shown(host, backdrop, blue, under_a_dialog) == [(colour, 255)]
        painter.finish()


def test_a_picture_of_the_wrong_size_is_never_shown(painter):
    host = host_with()
    backdrop = Backdrop(host)
    prepare(host, picture(painter.paint, RED))
    painter.finish()
    shown(host, backdrop, picture(painter.paint, RED))
    painter.allowed.clear()
    host.viewport = Viewport((500, 300))
    assert shown(host, backdrop, picture(painter.paint, RED, (500, 300))) == [(GREY, 255)]


def test_the_newest_request_comes_first_and_stale_ones_are_dropped(painter):
    host, colours = host_with(), [(level, 0, 0) for level in range(10)]
    for colour in colours:
        prepare(host, picture(painter.paint, colour))
        assert painter.begun.wait(PATIENCE)
    painter.finish()
    assert painter.made == [colours[0], *reversed(colours[-PICTURES_KEPT:])]


@pytest.mark.parametrize(("size", "made_again"), [(SIZE, False), ((1920, 1080), True)])
def test_only_a_few_large_pictures_are_kept(painter, size, made_again):
    painter.allowed.set()
    for level in (*range(PICTURES_KEPT + 1), 0):
        assert backdrops.ready(host_with(inline=True), picture(painter.paint, (level, 0, 0), size))
    assert painter.made.count((0, 0, 0)) == 1 + made_again


def test_an_error_on_the_thread_is_raised_in_the_frame(painter):
    faulty = picture(painter.paint, "no such colour")
    prepare(host_with(), faulty)
    painter.finish()
    with pytest.raises(ValueError, match="color"):
        Backdrop(host_with()).update(faulty, FRAME)


@pytest.mark.parametrize(
    ("settings", "felt"),
    [({}, PARLOUR.room.felt), ({"own_felts": False, "felt": "blue"}, FELT_COLOURS["blue"])],
)
def test_the_room_has_the_felt_that_the_player_prefers(settings, felt):
    host = host_with(inline=True, **settings)
    ((room, *_),) = layers(host, Scenery(host, PARLOUR).draw, PLAN)
    assert tuple(room.get_at((240, 160))[:3]) == pytest.approx(felt, abs=8)


class Watched:
    def __init__(self, **settings):
        self.host = host_with(**settings)
        self.dealer = DealerFigure(self.host, PARLOUR)

    def look(self, towards=0, plan=PLAN):
        return layers(self.host, self.dealer.draw, plan, Mood.CALM, towards)

    def span(self, towards=0):
        first, *rest = (pygame.Rect(layer.area) for layer in self.look(towards))
        return first.unionall(rest)

    def wait(self, seconds, dt=FRAME):
        return sum(self.dealer.update(dt) for _ in range(round(seconds / dt)))


def test_the_dealer_stirs_a_little_and_then_rests():
    watched = Watched()
    at_first = watched.look()
    assert 0 < watched.wait(RESTS_AFTER + 0.1) < 30
    assert watched.wait(60, dt=0.1) == 0
    assert watched.look() == at_first


def test_the_dealer_reaches_for_the_shoe_in_small_steps_and_returns():
    watched, beat = Watched(), Beat(ev.DealerDrew(Card.parse("AS")), None, None, pause=1, length=0.3)
    reaches = [watched.span().right]
    watched.dealer.start(beat)
    for _ in range(30):
        assert watched.wait(FRAME) or reaches[-1] > reaches[0]
        reaches.append(watched.span().right)
    assert reaches == sorted(reaches)
    assert len(set(reaches)) > 4
    watched.dealer.land(beat)
    watched.wait(1)
    assert watched.span().right == reaches[0]


def test_the_dealer_gestures_towards_whoever_acts_and_applauds():
    watched = Watched()
    resting = watched.span()
    for towards in (-1, 1):
        watched.look(towards)
        watched.wait(1)
        assert (watched.span(towards).centerx - resting.centerx) * towards > 0
    watched.look()
    watched.dealer.applaud()
    watched.wait(APPLAUSE_SECONDS / 2)
    assert watched.span().width < resting.width
    watched.wait(APPLAUSE_SECONDS)
    assert watched.span().width == resting.width


def test_with_reduced_motion_the_dealer_takes_each_pose_at_once_and_is_still():
    watched = Watched(reduced_motion=True)
    assert watched.span(1).right > watched.span(0).right
    watched.dealer.applaud()
    watched.wait(FRAME)
    assert watched.wait(5) == 0


def test_the_dealer_is_a_portrait_when_the_hands_need_the_room():
    ((_, area, _),) = Watched().look(plan=PLAN._replace(far_edge=54))
    assert pygame.Rect(area).clip(0, 0, 480, 27) == area
