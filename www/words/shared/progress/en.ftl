### How far a learner has come, in Learn and on their own page.

progress = So far
progress-chapters = Chapters done: { $done } of { $all }.
progress-beaten = Opponents beaten: { $done } of { $all }.
# Over a small chart. "chart" is for a screen reader.
progress-lost = Discs lost in a game
    .chart = Discs lost in each game, the earliest first: { $losses }
    .hint = What weak moves cost, in the last { $count } games that were talked over. Lower is better.
    .none = Talk two games over, and a chart appears here.

week = This week’s puzzles
# For a screen reader. $day is a day of the week.
week-solved = { $day }, solved
