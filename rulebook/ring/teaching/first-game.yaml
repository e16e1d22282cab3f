# Each must fit two lines of the play screen.
- steps: [tile]
  rule: ring.turn.reveal
  text:
    en: >-
      Turn up tiles and resolve each, until one shows an activity.
    de: >-
      Decke Kärtchen auf und führe jedes aus, bis eines eine Aktivität zeigt.
    fr: >-
      Retournez et résolvez des tuiles, jusqu'à trouver une Activité.
- steps: [action]
  rule: ring.turn.actions
  text:
    en: >-
      Do one: play cards (one white, one grey), draw {drawn} cards, or heal.
    de: >-
      Eines davon: spielen (eine weiße, eine graue), {drawn} Karten ziehen, heilen.
    fr: >-
      Au choix : jouer (une blanche, une grise), piocher {drawn} cartes, ou guérir.
- steps: [die]
  rule: ring.corruption.die
  text:
    en: >-
      Roll the real die and tap its face. Whoever rolls suffers the result.
    de: >-
      Würfle und tippe die Seite an. Wer würfelt, erleidet das Ergebnis.
    fr: >-
      Lancez le dé et touchez sa face. Qui le lance en subit le résultat.
- steps: [demand]
  rule: ring.events.declining
  text:
    en: >-
      Do it in full, or take the other outcome. You may always choose.
    de: >-
      Ganz erfüllen oder die andere Folge nehmen. Ablehnen ist immer erlaubt.
    fr: >-
      Faites-le en entier, ou acceptez l'autre issue. Refuser est toujours permis.
- steps: [charge, collect]
  rule: ring.events.paying
  text:
    en: >-
      A cost is paid in full. Discarded cards move no marker.
    de: >-
      Kosten werden ganz bezahlt. Abgelegte Karten bewegen keinen Marker.
    fr: >-
      Un coût se paie en entier. Une carte défaussée n'avance aucun marqueur.
- steps: [advance]
  rule: ring.turn.activity-tile
  text:
    en: >-
      Choose any unfinished line. Life tokens often lie on the side lines.
    de: >-
      Wähle eine offene Leiste. Lebensplättchen liegen oft auf den Nebenleisten.
    fr: >-
      Choisissez une ligne inachevée. Les secondaires offrent des jetons Vie.
- steps: [big-shield]
  rule: ring.symbol.big-shield
  text:
    en: >-
      Draw one of the face-down shields, and tap its value.
    de: >-
      Ziehe einen der verdeckten Schilde und tippe seinen Wert an.
    fr: >-
      Tirez un des boucliers face cachée, et touchez sa valeur.
- steps: [choose, whom]
  rule: ring.events.declining
  text:
    en: >-
      Talk it over. If you cannot agree, the active player decides.
    de: >-
      Besprecht euch. Ohne Einigung entscheidet der aktive Spieler.
    fr: >-
      Discutez-en. Faute d'accord, le joueur actif décide.
- steps: [pause]
  rule: ring.corruption.elimination
  text:
    en: >-
      This is the last moment for a yellow card, Gandalf or the Ring.
    de: >-
      Das ist der letzte Moment für eine gelbe Karte, Gandalf oder den Ring.
    fr: >-
      C'est le dernier moment pour une carte jaune, Gandalf ou l'Anneau.
- steps: [hand-over]
  rule: ring.yellow-cards.friends-and-foes
  text:
    en: >-
      Shields change hands only when a card says so, as this one does.
    de: >-
      Schilde wechseln nur den Besitzer, wenn eine Karte es erlaubt, wie diese.
    fr: >-
      Les boucliers ne changent de main que si une carte le dit, comme ici.
- steps: [foes]
  rule: ring.foes.reveal
  text:
    en: >-
      A new foe joins the row at the left. {foe_limit} at the end of a turn lose the game.
    de: >-
      Neue Feinde kommen nach links. Mit {foe_limit} am Zugende ist das Spiel verloren.
    fr: >-
      Un nouvel ennemi se place à gauche. À {foe_limit} en fin de tour, c'est perdu.
- steps: [defeat-any]
  rule: ring.foes.defeat
  text:
    en: >-
      For once you may defeat a foe anywhere in the row, not just the leftmost.
    de: >-
      Ausnahmsweise darfst du einen Feind irgendwo in der Reihe besiegen.
    fr: >-
      Pour une fois, vous pouvez vaincre n'importe quel ennemi de la rangée.
- steps: [lose-gandalf]
  rule: ring.foes.costs
  text:
    en: >-
      This foe costs an unused Gandalf card, which leaves the game.
    de: >-
      Dieser Feind kostet eine unbenutzte Gandalfkarte. Sie geht aus dem Spiel.
    fr: >-
      Cet ennemi coûte une carte Gandalf inutilisée, qui quitte la partie.
- steps: [crossroads]
  rule: ring.journey.route
  text:
    en: >-
      Skipping a board spares you its events, but brings new foes.
    de: >-
      Wer einen Plan überspringt, entgeht seinen Ereignissen, weckt aber Feinde.
    fr: >-
      Sauter un plateau évite ses Événements, mais amène des ennemis.
- steps: [minor-activation]
  rule: ring.sauron.minor-activation
  text:
    en: >-
      Before each turn, Sauron draws a card, or plays a Sauron or Nazgûl card.
    de: >-
      Vor jedem Zug zieht Sauron eine Karte oder spielt eine Sauron- oder Nazgûlkarte.
    fr: >-
      Avant chaque tour, Sauron pioche, ou joue une carte Sauron ou Nazgûl.
- steps: [pick-symbol]
  rule: ring.sauron.minor-activation
  text:
    en: >-
      Only one symbol of this card applies, and the hobbit picks it.
    de: >-
      Von dieser Karte gilt nur ein Symbol, und der Hobbit wählt es.
    fr: >-
      Un seul symbole de cette carte s'applique, au choix du Hobbit.
- steps: [activation]
  rule: ring.sauron.activation
  text:
    en: >-
      Instead of a roll, Sauron plays a card in full, or refills to {full_hand} cards.
    de: >-
      Statt des Würfels spielt Sauron eine Karte ganz oder füllt auf {full_hand} auf.
    fr: >-
      Au lieu du dé, Sauron joue une carte en entier, ou remonte à {full_hand} cartes.
- steps: [resource, resource-card]
  rule: ring.sauron.resource-tokens
  text:
    en: >-
      Whoever reaches a resource token gets what it shows.
    de: >-
      Wer ein Lichtplättchen erreicht, bekommt, was es zeigt.
    fr: >-
      Qui atteint un jeton Ressource reçoit ce qu'il montre.
