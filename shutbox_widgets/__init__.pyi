from .game import presets as presets
from .game.errors import IllegalMove as IllegalMove
from .game.errors import RecordError as RecordError
from .game.errors import RulesError as RulesError
from .game.rules import Rules as Rules
from .game.turn import Step as Step
from .game.turn import Turn as Turn

__version__: str
