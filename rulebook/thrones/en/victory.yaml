- id: thrones.victory.instant
  title: Winning at once
  box: base
  source: summaries
  evidence: reported
  text: >-
    The game ends the moment a house controls seven areas with a city or stronghold, even in the middle of a round.
    Each such area counts once, whatever its size. With six players, six areas are enough.
  reading: >-
    Seven is confirmed for four and five players. The number for three players is unknown: we use eight, and a
    table option changes it. A march's peaceful moves can end the game before its battle is fought.
  related: [thrones.victory.final, thrones.martell.victory, thrones.control.area]
  words: [win, victory condition, goal, seven castles, 7 castles, sudden death, immediately, game over, victory
      points]
  asks:
    - How do I win the game?
    - How many castles do I need to win?
    - Do I win immediately on my seventh city or at the end of the round?
    - Does a stronghold count as two for victory?
    - How many cities to win with three players?
    - Do I have to hold seven castles until the round is over?
    - Do cities and strongholds held by a power token count for victory?
    - Can the game end in the middle of a round?
    - I took a seventh castle and could lose it again, have I won?

- id: thrones.victory.final
  title: Winning after round ten
  box: base
  source: rulebook
  evidence: reported
  text: >-
    If nobody has won earlier, the game ends after the tenth round. The house that controls the most areas with
    a city or stronghold wins; each counts 1.
  related: [thrones.victory.instant, thrones.victory.tie]
  words: [end of game, last round, final turn, round 10, most castles, scoring, winner]
  asks:
    - Who wins after turn 10?
    - When does the game end?
    - What if nobody reaches seven castles?
    - How is the final score counted?

- id: thrones.victory.tie
  title: A tie at the end of the game
  box: base
  source: memory
  evidence: recalled
  text: >-
    If houses have equally many cities and strongholds after round ten, the higher supply level wins. If that
    is level too, the house with more available power wins.
  reading: >-
    This order is a weak memory, so check your rulebook. What follows a further tie is unknown: we use the Iron
    Throne track, and a table option shares the win instead.
  related: [thrones.victory.final]
  words: [tiebreaker, tie-break, draw, same number of castles, equal, shared victory, final tie]
  asks:
    - Two players have the same number of castles at the end, who wins?
    - What is the tiebreaker for winning the game?
    - Can the game end in a draw?
    - Do strongholds break a tie after round 10?
  cases:
    - situation: Do final ties go by land areas, then supply, then the Iron Throne track?
      ruling: That is the second edition. Here we use supply, then available power.
      evidence: recalled
