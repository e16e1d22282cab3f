"""What a screen may ask of the rules, with a file for each topic. No query changes the game.

Most take the facts and a position. Where the judge asks the very same question, its function is passed on
(`import x as x`), so that a screen and a ruling cannot disagree.
"""
