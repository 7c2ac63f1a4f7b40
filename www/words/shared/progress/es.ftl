progress = Hasta ahora
progress-chapters = Capítulos hechos: { $done } de { $all }.
progress-beaten = Rivales vencidos: { $done } de { $all }.
progress-lost = Fichas perdidas por partida
    .chart = Fichas perdidas en cada partida, desde la más antigua: { $losses }
    .hint = Lo que costaron las jugadas flojas en las últimas { $count } partidas comentadas. Cuanto menos, mejor.
    .none = Comenta dos partidas, y aquí aparecerá una gráfica.

week = Los problemas de esta semana
week-solved = { $day }, resuelto
