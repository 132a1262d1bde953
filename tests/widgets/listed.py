"""Every widget, as a notebook would make it. A widget that is listed here is opened with no host,
played with random fingers, and read in the test language.

Give seeds, and leave out computer players and whatever else moves by itself.
"""

LISTED = {
    "Board": "sb.Board(seed=1)",
    "Challenge": "sb.Challenge(seed=1)",
    "Chart": "sb.Chart(sb.figures.dice_sums())",
    "ChoiceQuestion": "sb.ChoiceQuestion('6 + 1?', ['5', '6', '7'], '7')",
    "ClassScores": "sb.ClassScores(sb.Rules(), sb.Rules(tiles=10))",
    "Combinations": "sb.Combinations(total=8, find=True)",
    "Counting": "sb.Counting()",
    "Daily": "sb.Daily()",
    "DiceRace": "sb.DiceRace(seed=1)",
    "DiceSums": "sb.DiceSums()",
    "Events": "sb.Events()",
    "GameTable": "sb.GameTable(sb.Match(['1', '2'], game='golf'), seed=1)",
    "HandIns": "sb.HandIns()",
    "HouseRules": "sb.HouseRules(seed=1)",
    "NumberQuestion": "sb.NumberQuestion('6 + 1?', 7)",
    "PositionExplorer": "sb.PositionExplorer()",
    "Practice": "sb.Practice(seed=1)",
    "Printables": "sb.Printables()",
    "ProbabilityQuestion": "sb.ProbabilityQuestion('P(7)?', 1 / 6)",
    "Quiz": "sb.Quiz([('totals', 1, 2), ('bonds', 1, 1)])",
    "QuizBuilder": "sb.QuizBuilder(seed=1)",
    "RollingLab": "sb.RollingLab(seed=1)",
    "SketchQuestion": "sb.SketchQuestion('1, 2, 3?', {1: 1, 2: 2, 3: 1})",
    "StrategyLab": "sb.StrategyLab(seed=1)",
    "TilesQuestion": "sb.TilesQuestion('3?', [1, 2, 3], [[3], [1, 2]])",
    "WrittenQuestion": "sb.WrittenQuestion('6 + 1?', '7')",
    "Tree": "sb.Tree(seed=1)",
}
