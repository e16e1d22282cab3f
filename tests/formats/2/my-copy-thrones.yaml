game: thrones
format: 2
facts:
  cards:
    melisandre-new:
      strength: 5
      swords: 0
      fortifications: 0
    baratheon-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    baratheon-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    baratheon-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    baratheon-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    baratheon-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    baratheon-new-7:
      strength: 0
      swords: 0
      fortifications: 2
    tywin-lannister-new:
      strength: 5
      swords: 0
      fortifications: 0
    lannister-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    lannister-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    lannister-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    lannister-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    lannister-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    lannister-new-7:
      strength: 0
      swords: 0
      fortifications: 2
    stark-new-1:
      strength: 5
      swords: 0
      fortifications: 0
    stark-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    stark-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    stark-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    stark-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    stark-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    stark-new-7:
      strength: 0
      swords: 0
      fortifications: 2
    martell-new-1:
      strength: 5
      swords: 0
      fortifications: 0
    martell-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    martell-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    martell-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    martell-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    martell-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    martell-new-7:
      strength: 0
      swords: 0
      fortifications: 2
    greyjoy-new-1:
      strength: 5
      swords: 0
      fortifications: 0
    greyjoy-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    greyjoy-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    greyjoy-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    greyjoy-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    greyjoy-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    greyjoy-new-7:
      strength: 0
      swords: 0
      fortifications: 2
    tyrell-new-1:
      strength: 5
      swords: 0
      fortifications: 0
    tyrell-new-2:
      strength: 4
      swords: 1
      fortifications: 0
    tyrell-new-3:
      strength: 3
      swords: 0
      fortifications: 1
    tyrell-new-4:
      strength: 2
      swords: 2
      fortifications: 0
    tyrell-new-5:
      strength: 1
      swords: 1
      fortifications: 1
    tyrell-new-6:
      strength: 1
      swords: 3
      fortifications: 0
    tyrell-new-7:
      strength: 0
      swords: 0
      fortifications: 2
