from . import figures as figures
from .analysis import strategies as strategies
from .analysis.duel import solve_duel as solve_duel
from .analysis.evaluation import evaluate as evaluate
from .analysis.head_to_head import solve_head_to_head as solve_head_to_head
from .analysis.review import review as review
from .analysis.simulation import simulate as simulate
from .analysis.solver import solve as solve
from .classroom.tallies import TallyError as TallyError
from .classroom.tallies import read_rolls as read_rolls
from .game import presets as presets
from .game.daily import daily_roll as daily_roll
from .game.duel import Duel as Duel
from .game.errors import IllegalMove as IllegalMove
from .game.errors import RecordError as RecordError
from .game.errors import RulesError as RulesError
from .game.match import Match as Match
from .game.players import Player as Player
from .game.relay import LuckySeven as LuckySeven
from .game.rules import Rules as Rules
from .game.saved_games import open_game as open_game
from .game.saved_games import save_game as save_game
from .game.turn import Step as Step
from .game.turn import Turn as Turn
from .widgets.board import Board as Board

__version__: str
