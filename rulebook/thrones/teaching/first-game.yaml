# Each must fit two lines of the play screen.
- steps: [planning]
  rule: thrones.orders.placement
  text:
    en: >-
      All lay orders face down at once. Entering them here is optional.
    de: >-
      Alle legen zugleich verdeckt Befehle. Sie hier einzugeben ist freiwillig.
    fr: >-
      Tous posent leurs ordres face cachée. Les saisir ici est facultatif.
- steps: [raven]
  rule: thrones.raven.swap
  text:
    en: >-
      The raven's holder may swap one of its orders for an unused one.
    de: >-
      Wer den Raben hat, darf einen Befehl gegen einen freien tauschen.
    fr: >-
      Le corbeau permet d'échanger un de ses ordres contre un inutilisé.
- steps: [raids]
  rule: thrones.raid.targets
  text:
    en: >-
      A raid removes an adjacent Raid, Support or Consolidate Power order.
    de: >-
      Plündern trifft nebenan jeden Befehl außer Marsch und Verteidigung.
    fr: >-
      Un raid retire un raid, un soutien ou une consolidation à côté.
- steps: [marches]
  rule: thrones.march.move
  text:
    en: >-
      One march each, in turn. Units may split up, but start only one battle.
    de: >-
      Reihum je ein Marsch. Aufteilen ist erlaubt, aber nur ein Kampf.
    fr: >-
      Une marche chacun. On peut se diviser, mais pour un seul combat.
- steps: [consolidate]
  rule: thrones.consolidate.power
  text:
    en: >-
      Each order earns 1 power, and 1 more for each crown in its area.
    de: >-
      Jeder Befehl bringt 1 Spielmarke und 1 weitere je Krone im Gebiet.
    fr: >-
      Chaque ordre rapporte 1 pouvoir, plus 1 par couronne de sa zone.
- steps: [westeros]
  rule: thrones.westeros.phase
  text:
    en: >-
      Turn up one card of each deck. They are resolved from I to III.
    de: >-
      Deckt von jedem Stapel eine Karte auf. Sie gelten von I bis III.
    fr: >-
      Retournez une carte par paquet. On les résout de I à III.
- steps: [winter]
  rule: thrones.westeros.winter-is-coming
  text:
    en: >-
      Shuffle this card into its deck, and draw another in its place.
    de: >-
      Mischt diese Karte in ihren Stapel und zieht dafür eine neue.
    fr: >-
      Remélangez cette carte dans son paquet, et tirez-en une autre.
- steps: [fill-queue]
  rule: thrones.westeros-queue.rows
  text:
    en: >-
      {row} cards of each deck lie open. The first of a row comes next.
    de: >-
      Je Stapel liegen {row} Karten offen. Die vorderste gilt als nächste.
    fr: >-
      {row} cartes par paquet sont visibles. La première sortira d'abord.
- steps: [reconcile]
  rule: thrones.supply.reconcile
  text:
    en: >-
      Armies must fit the new supply level. Remove only what is too much.
    de: >-
      Armeen müssen zum neuen Nachschub passen. Entfernt nur das Nötige.
    fr: >-
      Les armées doivent suivre le ravitaillement. Ne retirez que l'excès.
- steps: [muster]
  rule: thrones.muster.points
  text:
    en: >-
      A stronghold has 2 points, a city 1. A knight costs 2, a footman or ship 1.
    de: >-
      Festung 2 Punkte, Stadt 1. Ritter kosten 2, Infanterie und Schiffe 1.
    fr: >-
      Forteresse : 2 points, ville : 1. Chevalier : 2, fantassin ou navire : 1.
- steps: [auction]
  rule: thrones.bidding.tracks
  text:
    en: >-
      Hide power in your fist. The highest bid goes first; all bids are spent.
    de: >-
      Bietet verdeckt. Das höchste Gebot steht vorn, bezahlt werden alle.
    fr: >-
      Misez en secret. La plus forte mise passe devant ; toutes sont payées.
- steps: [tie]
  rule: thrones.bidding.ties
  text:
    en: >-
      The Iron Throne's holder orders tied houses as it pleases.
    de: >-
      Wer den Eisernen Thron hat, ordnet Gleichstände nach Belieben.
    fr: >-
      Le détenteur du Trône de Fer tranche les égalités à sa guise.
- steps: [wildlings]
  rule: thrones.wildlings.attack
  text:
    en: >-
      All bids together must reach the wildlings' strength, or all lose units.
    de: >-
      Alle Gebote zusammen müssen die Stärke der Wildlinge erreichen.
    fr: >-
      Le total des mises doit atteindre la force des sauvageons.
- steps: [wildling-reward]
  rule: thrones.wildlings.reward
  text:
    en: >-
      The highest bidder takes one discarded house card back.
    de: >-
      Wer am meisten bot, nimmt eine abgelegte Hauskarte zurück.
    fr: >-
      Le plus offrant reprend une carte Maison de sa défausse.
- steps: [wildling-losses]
  rule: thrones.wildlings.penalty
  text:
    en: >-
      Each house removes units worth 2 muster points, the lowest bidder 4.
    de: >-
      Jedes Haus verliert Einheiten für 2 Punkte, das niedrigste Gebot für 4.
    fr: >-
      Chaque maison perd 2 points d'unités, la plus faible mise 4.
- steps: [battle-support]
  rule: thrones.support.declare
  text:
    en: >-
      Each adjacent Support order may lend its units' strength to either side.
    de: >-
      Jede Unterstützung nebenan darf ihre Stärke einer Seite leihen.
    fr: >-
      Chaque soutien adjacent peut prêter sa force à l'un des camps.
- steps: [battle-cards]
  rule: thrones.house-cards.play
  text:
    en: >-
      Both sides pick in secret. A card's strength is added to the total.
    de: >-
      Beide Seiten wählen geheim. Die Stärke der Karte zählt zur Summe.
    fr: >-
      Chaque camp choisit en secret. La force de la carte s'ajoute au total.
- steps: [battle-reveal]
  rule: thrones.house-cards.new-abilities
  text:
    en: >-
      The referee does not know this card. Enter it once, and it is kept.
    de: >-
      Diese Karte ist noch unbekannt. Einmal eingeben genügt.
    fr: >-
      L'arbitre ne connaît pas cette carte. Une seule saisie suffit.
- steps: [battle-ability]
  rule: thrones.house-cards.timing
  text:
    en: >-
      A card's text acts at the reveal or after the result, as it says.
    de: >-
      Ein Kartentext wirkt beim Aufdecken oder nach dem Ergebnis.
    fr: >-
      Le texte d'une carte agit à la révélation ou après le résultat.
- steps: [battle-blade]
  rule: thrones.blade.use
  text:
    en: >-
      Once a round, the blade adds 1 after both cards have been seen.
    de: >-
      Einmal je Runde gibt die Klinge 1 dazu, nach dem Aufdecken.
    fr: >-
      Une fois par tour, la lame ajoute 1, une fois les cartes vues.
- steps: [battle-casualties]
  rule: thrones.casualties.swords
  text:
    en: >-
      Each sword kills a unit of the loser's choice, less fortification icons.
    de: >-
      Jedes nicht abgewehrte Schwert kostet eine Einheit. Der Verlierer wählt.
    fr: >-
      Chaque épée non parée tue une unité, au choix du perdant.
- steps: [battle-retreat]
  rule: thrones.retreat.defender
  text:
    en: >-
      Survivors retreat together, and count 0 for the rest of the round.
    de: >-
      Überlebende weichen gemeinsam und zählen in dieser Runde 0.
    fr: >-
      Les survivants reculent ensemble et valent 0 pour ce tour.
- steps: [port-capture]
  rule: thrones.port.capture
  text:
    en: >-
      The conqueror may replace the ships in the port with its own.
    de: >-
      Der Eroberer darf die Schiffe im Hafen durch eigene ersetzen.
    fr: >-
      Le conquérant peut remplacer les navires du port par les siens.
