"""Trophies. A round or a contest yields deeds, and each trophy counts the deeds of one feat up to a goal.

>>> cabinet = Cabinet().after([Deed(Feat.BLACKJACK, "S"), Deed(Feat.INSURANCE_DECLINED)], now=0)
>>> [trophy.name for trophy in cabinet.unannounced], cabinet.progress(trophy_called("no-thanks"))
(['A Natural'], 1)
"""

from game.trophies.cabinet import Cabinet as Cabinet
from game.trophies.cabinet import awarding as awarding
from game.trophies.cabinet import locked_prizes as locked_prizes
from game.trophies.cabinet import mark_announced as mark_announced
from game.trophies.catalogue import Prize as Prize
from game.trophies.catalogue import PrizeKind as PrizeKind
from game.trophies.catalogue import Trophy as Trophy
from game.trophies.catalogue import all_trophies as all_trophies
from game.trophies.catalogue import shelves as shelves
from game.trophies.catalogue import trophy_called as trophy_called
from game.trophies.feats import Deed as Deed
from game.trophies.feats import Feat as Feat
