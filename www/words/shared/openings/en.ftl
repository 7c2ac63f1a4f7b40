### The names of openings. Use the name that players know in your language, if there is one.

opening-random = Random opening
opening-perpendicular = Perpendicular opening
opening-diagonal = Diagonal opening
opening-parallel = Parallel opening
opening-tiger = Tiger opening
opening-aubrey = Aubrey opening
opening-stephenson = Stephenson opening
opening-brightwell = Brightwell opening
opening-leaders_tiger = Leader’s Tiger opening
opening-comp_oth = Comp’Oth opening
opening-no_kung = No-Kung opening
opening-rose_bill = Rose-Bill opening
opening-tamenori = Tamenori opening
opening-cat = Cat opening
opening-italian = Italian opening
opening-no_cat = No-Cat opening
opening-horse = Horse opening
opening-inoue = Inoue opening
opening-shaman = Shaman opening
opening-rose = Rose opening
opening-cow = Cow opening
opening-chimney = Chimney opening
opening-tanida = Tanida opening
opening-buffalo = Buffalo opening
opening-heath = Heath opening
opening-snake = Snake opening
