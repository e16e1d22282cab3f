# No rulebook was seen. A step is `reported` where two public descriptions agree on it, or where the player aid has
# it.
- id: master-board
  only: setting-up
  rule: ring.journey.route
  evidence: reported
  text:
    en: >-
      Lay out the master board, with a marker on {start}.
    de: >-
      Legt den Hauptspielplan aus und stellt einen Marker auf {start}.
    fr: >-
      Dépliez le plateau principal, avec un marqueur sur {start}.
- id: labels
  only: setting-up
  box: friends-and-foes
  rule: ring.journey.route
  evidence: reported
  text:
    en: >-
      The first time only: stick the labels on it, Bree after Bag End and Isengard after Lothlórien.
    de: >-
      Nur beim ersten Mal: Klebt die Aufkleber darauf, Bree nach Beutelsend und Isengart nach Lothlórien.
    fr: >-
      La première fois seulement : collez-y les étiquettes, Bree après Cul-de-Sac et Isengard après la Lothlórien.
- id: scenario
  only: setting-up
  rule: ring.setup.scenario
  evidence: reported
  text:
    en: >-
      Lay out the first scenario board, {board}. Put a marker at the start of each activity line, and one above the
      events.
    de: >-
      Legt den ersten Szenarioplan aus, {board}. Stellt je einen Marker an den Anfang jeder Aktivitätsleiste und einen
      über die Ereignisse.
    fr: >-
      Posez le premier plateau de scénario, {board}. Mettez un marqueur au départ de chaque ligne d'Activité, et un
      au-dessus des Événements.
- id: road
  only: rebuilding
  lists: road
  rule: ring.setup.scenario
  evidence: reported
  text:
    en: >-
      Lay out the master board, and this place's board if it has one. Set the markers.
    de: >-
      Legt den Hauptspielplan aus, dazu den Plan dieses Orts, wenn er einen hat. Setzt die Marker.
    fr: >-
      Dépliez le plateau principal, et celui de ce lieu s'il en a un. Placez les marqueurs.
- id: lots
  only: setting-up
  box: sauron
  rule: ring.sauron.player
  evidence: single-source
  text:
    en: >-
      Draw lots for who plays Sauron. He takes Sauron's character card.
    de: >-
      Lost aus, wer Sauron spielt. Er nimmt Saurons Charakterkarte.
    fr: >-
      Tirez au sort qui joue Sauron. Il prend la carte de personnage de Sauron.
- id: characters
  rule: ring.setup.players
  evidence: reported
  text:
    en: >-
      Give out the character cards, and sit in this order, clockwise: {hobbits}.
    de: >-
      Verteilt die Charakterkarten und setzt euch im Uhrzeigersinn so: {hobbits}.
    fr: >-
      Distribuez les cartes de personnage, et asseyez-vous dans cet ordre, en sens horaire : {hobbits}.
- id: figures
  only: setting-up
  rule: ring.setup.difficulty
  evidence: reported
  text:
    en: >-
      On the corruption line, put the hobbits on {light} and Sauron on {sauron}. Give the Ring to {bearer}.
    de: >-
      Stellt die Hobbits auf Feld {light} der Finsternisanzeige und Sauron auf {sauron}. Gebt {bearer} den Ring.
    fr: >-
      Sur la piste de corruption, placez les Hobbits sur {light} et Sauron sur {sauron}. Donnez l'Anneau à {bearer}.
- id: big-shields
  rule: ring.symbol.big-shield
  evidence: reported
  text:
    en: >-
      Mix six shields face down, two each of 1, 2 and 3. They are for whoever completes a main line.
    de: >-
      Mischt sechs Schilde verdeckt, je zwei mit 1, 2 und 3. Sie sind für den, der eine Hauptleiste abschließt.
    fr: >-
      Mélangez face cachée six boucliers, deux de 1, deux de 2 et deux de 3. Ils vont à qui termine une ligne
      principale.
- id: supply
  rule: ring.cards.shields
  evidence: single-source
  text:
    en: >-
      Put the other shields, the life tokens and the die within reach.
    de: >-
      Legt die übrigen Schilde, die Lebensplättchen und den Würfel bereit.
    fr: >-
      Gardez à portée de main les autres boucliers, les jetons Vie et le dé.
- id: piles
  only: setting-up
  lists: piles
  rule: ring.cards.feature
  evidence: reported
  text:
    en: >-
      Sort the feature cards into a pile for each place.
    de: >-
      Sortiert die Sonderkarten in einen Stapel je Ort.
    fr: >-
      Triez les cartes spéciales en une pile par lieu.
- id: piles-again
  only: rebuilding
  rule: ring.cards.feature
  evidence: reported
  text:
    en: >-
      Sort the feature cards into a pile for each place.
    de: >-
      Sortiert die Sonderkarten in einen Stapel je Ort.
    fr: >-
      Triez les cartes spéciales en une pile par lieu.
- id: gandalf
  rule: ring.gandalf.cards
  evidence: reported
  text:
    en: >-
      Lay the {gandalf} Gandalf cards face up.
    de: >-
      Legt die {gandalf} Gandalfkarten offen aus.
    fr: >-
      Étalez les {gandalf} cartes Gandalf face visible.
- id: improved-gandalf
  only: setting-up
  box: sauron
  rule: ring.gandalf.sauron-cards
  evidence: our-reading
  text:
    en: >-
      One of them is an improved version of another. We leave both in; your rulebook may take the old one out.
    de: >-
      Eine davon ist die verbesserte Fassung einer anderen. Wir lassen beide im Spiel; eure Anleitung nimmt die alte
      vielleicht heraus.
    fr: >-
      L'une d'elles est la version améliorée d'une autre. Nous gardons les deux ; votre livret retire peut-être
      l'ancienne.
- id: special-cards
  needs: special_cards
  rule: ring.cards.special
  evidence: reported
  text:
    en: >-
      Lay out The One Ring and Watchful Peace.
    de: >-
      Legt „Der Eine Ring“ und „Wachsamer Friede“ bereit.
    fr: >-
      Sortez les cartes L'Anneau Unique et Paix vigilante.
- id: abilities
  box: friends-and-foes
  rule: ring.powers.abilities
  evidence: reported
  text:
    en: >-
      Give each hobbit his own ability card.
    de: >-
      Gebt jedem Hobbit seine Charakterstärke.
    fr: >-
      Donnez à chaque Hobbit son pouvoir spécial.
- id: fellowship-cards
  box: sauron
  rule: ring.powers.fellowship-cards
  evidence: reported
  text:
    en: >-
      Give each hobbit a Fellowship card, and put the {resource_cards} resource cards by the board.
    de: >-
      Gebt jedem Hobbit eine Gefährtenkarte und legt die {resource_cards} Lichtkarten bereit.
    fr: >-
      Donnez à chaque Hobbit une carte Communauté, et posez les {resource_cards} cartes Ressource près du plateau.
- id: hobbit
  only: rebuilding
  lists: hobbit
  rule: ring.corruption.line
  evidence: printed
  text:
    en: >-
      {who}: place the figure, and take back what he had.
    de: >-
      {who}: Figur aufstellen und zurücknehmen, was er hatte.
    fr: >-
      {who} : placez la figurine, et reprenez ce qu'il avait.
- id: sauron
  only: rebuilding
  lists: sauron
  rule: ring.corruption.line
  evidence: printed
  text:
    en: >-
      Put Sauron back.
    de: >-
      Stellt Sauron wieder auf.
    fr: >-
      Replacez Sauron.
- id: named-cards
  only: rebuilding
  lists: cards
  rule: ring.cards.feature
  evidence: printed
  text:
    en: >-
      Pick these cards out. The used ones go back in the box.
    de: >-
      Sucht diese Karten heraus. Die verbrauchten kommen in die Schachtel.
    fr: >-
      Mettez ces cartes à part. Celles qui ont servi retournent dans la boîte.
- id: foes
  only: setting-up
  box: friends-and-foes
  rule: ring.foes.reveal
  evidence: reported
  text:
    en: >-
      Shuffle the {foes} foes into a face-down pile, and leave room for a row of them between the boards.
    de: >-
      Mischt die {foes} Feinde zu einem verdeckten Stapel und lasst zwischen den Plänen Platz für eine Reihe.
    fr: >-
      Mélangez les {foes} ennemis en une pioche face cachée, et laissez entre les plateaux la place d'une rangée.
- id: foe-line
  only: rebuilding
  lists: foes
  rule: ring.foes.reveal
  evidence: reported
  text:
    en: >-
      Lay out the row of foes.
    de: >-
      Legt die Reihe der Feinde aus.
    fr: >-
      Reformez la rangée d'ennemis.
- id: foe-pile
  only: rebuilding
  box: friends-and-foes
  rule: ring.foes.reveal
  evidence: reported
  text:
    en: >-
      Shuffle the foes that are neither on display nor defeated into a face-down pile.
    de: >-
      Mischt die Feinde, die weder ausliegen noch besiegt sind, zu einem verdeckten Stapel.
    fr: >-
      Mélangez en une pioche les ennemis qui ne sont ni en jeu ni vaincus.
- id: black-gate
  needs: black_gate
  rule: ring.foes.black-gate
  evidence: printed
  text:
    en: >-
      Put the Black Gate card beside the pile of foes.
    de: >-
      Legt die Karte „Das Schwarze Tor“ neben den Stapel der Feinde.
    fr: >-
      Posez la carte Porte Noire près de la pioche d'ennemis.
- id: sauron-cards
  only: setting-up
  box: sauron
  rule: ring.sauron.player
  evidence: reported
  text:
    en: >-
      Sauron shuffles his {sauron_cards} Sauron cards and takes {hand} in hand. He lays {nazgul} Nazgûl cards face up,
      and keeps the other {nazgul_deck} as a pile.
    de: >-
      Sauron mischt seine {sauron_cards} Sauronkarten und nimmt {hand} auf die Hand. Er legt {nazgul} Nazgûlkarten
      offen aus; die anderen {nazgul_deck} bilden einen Stapel.
    fr: >-
      Sauron mélange ses {sauron_cards} cartes Sauron et en prend {hand} en main. Il pose {nazgul} cartes Nazgûl face
      visible ; les {nazgul_deck} autres forment une pioche.
- id: rider
  only: setting-up
  box: sauron
  rule: ring.black-rider.ride
  evidence: reported
  text:
    en: >-
      Put the Black Rider on {rider} of the corruption line.
    de: >-
      Stellt den Schwarzen Reiter auf Feld {rider} der Finsternisanzeige.
    fr: >-
      Placez le Cavalier Noir sur la case {rider} de la piste de corruption.
- id: resources
  only: setting-up
  box: sauron
  needs: resource_tokens
  rule: ring.sauron.resource-tokens
  evidence: printed
  text:
    en: >-
      Put {resource_tokens} resource tokens on the scenario board: on space {token_space} and on the last space of
      each side line.
    de: >-
      Legt {resource_tokens} Lichtplättchen auf den Szenarioplan: auf Feld {token_space} und auf das letzte Feld jeder
      Nebenleiste.
    fr: >-
      Posez {resource_tokens} jetons Ressource sur le plateau de scénario : sur la case {token_space} et sur la
      dernière case de chaque ligne secondaire.
- id: sauron-tiles
  box: sauron
  rule: ring.sauron.player
  evidence: reported
  text:
    en: >-
      Add the {sauron_tiles} Sauron tiles to the event tiles, and use the bag for them all.
    de: >-
      Gebt die {sauron_tiles} Sauron-Kärtchen zu den Ereigniskärtchen und nehmt für alle den Beutel.
    fr: >-
      Ajoutez les {sauron_tiles} tuiles Sauron aux tuiles Événement, et servez-vous du sac.
- id: dark-tiles
  box: dark-tiles
  rule: ring.turn.reject-tile
  evidence: printed
  text:
    en: >-
      Add the {dark_tiles} dark tiles to the event tiles.
    de: >-
      Gebt die {dark_tiles} dunklen Kärtchen zu den Ereigniskärtchen.
    fr: >-
      Ajoutez les {dark_tiles} tuiles des Ténèbres aux tuiles Événement.
- id: tiles
  only: setting-up
  rule: ring.turn.tile-mix
  evidence: reported
  text:
    en: >-
      Shuffle all {tiles} event tiles face down.
    de: >-
      Mischt alle {tiles} Ereigniskärtchen verdeckt.
    fr: >-
      Mélangez les {tiles} tuiles Événement face cachée.
- id: tiles-out
  only: rebuilding
  lists: tiles
  rule: ring.turn.tile-mix
  evidence: printed
  text:
    en: >-
      Set aside the tiles that have been revealed.
    de: >-
      Legt die schon aufgedeckten Kärtchen beiseite.
    fr: >-
      Mettez de côté les tuiles déjà révélées.
- id: tiles-again
  only: rebuilding
  rule: ring.turn.tile-mix
  evidence: printed
  text:
    en: >-
      Shuffle the event tiles that are still to come, face down.
    de: >-
      Mischt die übrigen Ereigniskärtchen verdeckt.
    fr: >-
      Mélangez face cachée les tuiles Événement qui restent.
- id: deal
  only: setting-up
  rule: ring.stops.bag-end
  evidence: printed
  text:
    en: >-
      Shuffle the Hobbit cards, and deal {dealt} to each hobbit.
    de: >-
      Mischt die Hobbitkarten und gebt jedem Hobbit {dealt}.
    fr: >-
      Mélangez les cartes Hobbit, et distribuez-en {dealt} à chaque Hobbit.
- id: turn
  only: rebuilding
  lists: turn
  rule: ring.turn.sequence
  evidence: printed
  text:
    en: >-
      See whose turn it is. Shuffle the cards only when the hands and the discard pile are back, which comes next.
    de: >-
      Seht nach, wer am Zug ist. Mischt die Karten erst, wenn Hände und Ablagestapel zurück sind; das folgt gleich.
    fr: >-
      Voyez à qui c'est le tour. Ne mélangez les cartes qu'une fois les mains et la défausse rendues, à l'étape
      suivante.
