### The house rules. Each has a question, and answers of a word or two with a sentence that explains them.

rules-preset = Rules
rules-preset-neighborhood = Neighborhood
    .hint = Four discs are set out, and dark begins.
rules-preset-classic = Classic
    .hint = You fill the center, light begins, and each has 32 discs.

rules-opening = The center
rules-opening-fixed = Set out
    .hint = Light starts on D4 and E5, dark on E4 and D5.
rules-opening-free = Filled in turn
    .hint = The first four discs go in the center and flip nothing.

rules-first = Who begins
rules-first-dark = Dark
    .hint = Dark places the first disc.
rules-first-light = Light
    .hint = Light places the first disc.

rules-stuck = With no move
rules-stuck-pass = Pass
    .hint = With no move, you miss your turn. The game ends when neither can move.
rules-stuck-ends_game = The game ends
    .hint = The game ends as soon as the player to move is stuck.

rules-discs = Discs
rules-discs-shared = One bowl
    .hint = You share all 64 discs.
rules-discs-32_each = 32 each
    .hint = Once you have placed 32 discs, you have no move.

## The answers that differ on the small board

rules-small-preset-classic = Classic
    .hint = You fill the center, light begins, and each has 18 discs.
rules-small-opening-fixed = Set out
    .hint = Light starts on C3 and D4, dark on D3 and C4.
rules-small-discs-shared = One bowl
    .hint = You share all 36 discs.
rules-small-discs-32_each = 18 each
    .hint = Once you have placed 18 discs, you have no move.
