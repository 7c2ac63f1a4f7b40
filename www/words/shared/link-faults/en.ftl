### Why a link to a game could not be opened.

link-fault-cut_short = This link is cut short. Ask for it again, and copy it to its very end. Your games are unchanged.
link-fault-altered = This link has been changed or mistyped. Ask for it again. Your games are unchanged.
link-fault-newer = This link comes from a newer version of the game than this one. Your games are unchanged.
