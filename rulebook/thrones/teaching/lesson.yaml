# About five minutes, read aloud. The battle is `example_battle` in queries/teaching.py, and the engine words its result.
- id: goal
  title:
    en: "The goal"
    de: "Das Ziel"
    fr: "Le but"
  passages:
  - rule: thrones.victory.instant
    text:
      en: >-
        The king is dead, and each of us leads a great house that means to succeed him. Look at the map: the blue-edged
        areas have a city or a stronghold. Hold {castles} of them at the same moment, and you win on the spot. If
        nobody manages that in {rounds} rounds, whoever holds the most wins.
      de: >-
        Der König ist tot, und jeder von uns führt ein großes Haus, das ihm nachfolgen will. Seht auf die Karte: In
        den blau umrandeten Gebieten steht eine Stadt oder eine Festung. Wer {castles} davon gleichzeitig hält, gewinnt auf der
        Stelle. Schafft das in {rounds} Runden niemand, siegt, wer die meisten hat.
      fr: >-
        Le roi est mort, et chacun de nous mène une grande maison qui compte lui succéder. Regardez la carte : les
        zones bordées de bleu ont une ville ou une forteresse. Tenez-en {castles} en même temps, et vous gagnez sur-le-champ.
        Si personne n'y parvient en {rounds} tours, celui qui en a le plus l'emporte.
  - rule: thrones.control.area
    text:
      en: >-
        An area is yours while your units stand in it. When the last one marches out, you may leave a power token
        behind to keep it. Your home needs no token.
      de: >-
        Ein Gebiet gehört dir, solange deine Einheiten darin stehen. Zieht die letzte ab, darfst du eine
        Stärke-Spielmarke zurücklassen, um es zu behalten. Deine Heimat braucht keine.
      fr: >-
        Une zone est à vous tant que vos unités s'y trouvent. Quand la dernière s'en va, vous pouvez y laisser un pion
        Pouvoir pour la garder. Votre zone d'origine n'en a pas besoin.
  - rule: thrones.setup.table-talk
    text:
      en: >-
        There are no dice, and nobody is strong enough to win alone. So talk. Promise whatever you like: no promise is
        binding.
      de: >-
        Es gibt keine Würfel, und niemand ist stark genug, um allein zu siegen. Also redet. Versprecht, was ihr wollt:
        Kein Versprechen bindet.
      fr: >-
        Il n'y a pas de dés, et personne n'est assez fort pour gagner seul. Alors parlez. Promettez ce que vous
        voulez : aucune promesse n'engage.

- id: orders
  title:
    en: "A round"
    de: "Eine Runde"
    fr: "Un tour"
  passages:
  - rule: thrones.orders.placement
    text:
      en: >-
        Each round, we all lay orders face down at the same time, one in each area where we have units. Then we turn
        them all over and see who kept their word. We carry them out by kind, taking turns, one order at a time.
      de: >-
        In jeder Runde legen wir alle gleichzeitig verdeckt Befehle, einen in jedes Gebiet mit eigenen Einheiten. Dann
        decken wir auf und sehen, wer Wort gehalten hat. Ausgeführt wird nach Sorten, reihum, immer ein Befehl.
      fr: >-
        À chaque tour, nous posons tous en même temps des ordres face cachée, un par zone où nous avons des unités.
        Puis nous les retournons, et l'on voit qui a tenu parole. On les exécute par sorte, à tour de rôle, un à la
        fois.
  - rule: thrones.raid.targets
    text:
      en: >-
        Raids come first. A raid removes a neighbour's Raid, Support or Consolidate Power order.
      de: >-
        Zuerst wird geplündert. Das entfernt bei einem Nachbarn einen Befehl: Plündern, Unterstützung oder
        Zusammenziehen der Kräfte.
      fr: >-
        D'abord les raids. Un raid retire à un voisin un ordre de raid, de soutien ou de consolidation.
  - rule: thrones.march.move
    text:
      en: >-
        Then marches. Any of the area's units move next door, together or split up. Your ships make a bridge: an army
        crosses a whole chain of them in one step.
      de: >-
        Dann wird marschiert. Beliebige Einheiten des Gebiets ziehen nach nebenan, gemeinsam oder getrennt. Deine
        Schiffe bilden eine Brücke: Eine Armee überquert eine ganze Kette davon in einem Schritt.
      fr: >-
        Ensuite les marches. Les unités de la zone passent à côté, ensemble ou séparément. Vos navires font un pont :
        une armée en franchit toute une chaîne d'un seul pas.
  - rule: thrones.consolidate.power
    text:
      en: >-
        Last, Consolidate Power earns a power token, and one more for each crown in the area. Defence and Support
        orders just lie there and wait for a battle.
      de: >-
        Zuletzt bringt das Zusammenziehen der Kräfte eine Stärke-Spielmarke, und je Krone im Gebiet eine weitere.
        Verteidigung und Unterstützung bleiben liegen und warten auf einen Kampf.
      fr: >-
        Enfin, la consolidation rapporte un pion Pouvoir, plus un par couronne de la zone. La défense et le soutien
        restent en place et attendent un combat.

- id: battle
  title:
    en: "A battle"
    de: "Ein Kampf"
    fr: "Un combat"
  passages:
  - rule: thrones.combat.units
    text:
      en: >-
        March in on another house's units, and there is a battle. One march may start only one. A footman or a ship
        counts one, and a knight two.
      de: >-
        Wer zu den Einheiten eines anderen Hauses marschiert, löst einen Kampf aus, mit jedem Marsch höchstens einen.
        Infanterie und Schiffe zählen eins, Ritter zwei.
      fr: >-
        Entrez chez les unités d'une autre maison, et c'est le combat ; une marche n'en déclenche qu'un. Un fantassin
        ou un navire vaut un, un chevalier deux.
  - rule: thrones.combat.strength
    text:
      en: >-
        Here, Lannister marches on Riverrun with a knight and a footman. Greyjoy waits there with just the same, and
        has a Defence order on top. So far, Greyjoy is ahead.
      de: >-
        Hier marschiert Lannister mit einem Ritter und einer Infanterie auf Riverrun. Dort wartet Greyjoy mit genau
        dem Gleichen und hat obendrein einen Verteidigungsbefehl. Noch liegt Greyjoy vorn.
      fr: >-
        Ici, Lannister marche sur Vivesaigues avec un chevalier et un fantassin. Greyjoy l'y attend avec autant, et un
        ordre de défense en plus. Pour l'instant, Greyjoy mène.
  - rule: thrones.support.declare
    text:
      en: >-
        Now every neighbour with a Support order says which side it helps, if any. Lannister's footman in Stoney Sept
        joins in without moving. It could as well have been another player's army, and this is where promises are kept
        or broken.
      de: >-
        Jetzt sagt jeder Nachbar mit Unterstützungsbefehl, ob und wem er hilft. Lannisters Infanterie in Stoney Sept
        kämpft mit, ohne sich zu bewegen. Es könnte ebenso die Armee eines Mitspielers sein: Hier werden Versprechen
        gehalten oder gebrochen.
      fr: >-
        Chaque voisin doté d'un ordre de soutien dit alors qui il aide, s'il aide quelqu'un. Le fantassin Lannister de
        Pierremoûtier s'en mêle sans bouger. Ce pourrait être l'armée d'un autre joueur : c'est là que les promesses
        se tiennent ou se brisent.

- id: result
  title:
    en: "How the battle ends"
    de: "Wie der Kampf ausgeht"
    fr: "L'issue du combat"
  passages:
  - rule: thrones.house-cards.play
    text:
      en: >-
        Both sides secretly choose a house card, and add its strength. Lannister shows {attacker_card}, Greyjoy
        {defender_card}. A card that you have played stays out until your hand is used up, so a great victory leaves
        you weaker for the next.
      de: >-
        Beide Seiten wählen geheim eine Hauskarte und zählen ihre Stärke dazu. Lannister zeigt {attacker_card},
        Greyjoy {defender_card}. Eine gespielte Karte bleibt draußen, bis die Hand aufgebraucht ist. Ein großer Sieg
        schwächt also für den nächsten.
      fr: >-
        Chaque camp choisit en secret une carte Maison et en ajoute la force. Lannister montre {attacker_card},
        Greyjoy {defender_card}. Une carte jouée ne revient qu'une fois la main épuisée : une grande victoire vous
        affaiblit pour la suivante.
  - rule: thrones.casualties.swords
    worked: true
    text:
      en: >-
        The higher total wins. Each sword on the winner's card kills one unit, and each fortification icon on the
        loser's card stops a sword.
      de: >-
        Die höhere Summe siegt. Jedes Schwert auf der Karte des Siegers kostet eine Einheit, und jedes
        Befestigungssymbol auf der des Verlierers hält ein Schwert auf.
      fr: >-
        Le plus fort total gagne. Chaque épée sur la carte du vainqueur tue une unité, et chaque icône de
        fortification sur celle du perdant arrête une épée.
  - rule: thrones.routed.strength
    text:
      en: >-
        The survivors retreat and lie on their sides. They are worth nothing until the round is over.
      de: >-
        Die Überlebenden ziehen sich zurück und werden auf die Seite gelegt. Bis zum Ende der Runde zählen sie nichts.
      fr: >-
        Les survivants battent en retraite et sont couchés. Ils ne valent plus rien jusqu'à la fin du tour.

- id: westeros
  title:
    en: "Between rounds"
    de: "Zwischen den Runden"
    fr: "Entre les tours"
  passages:
  - rule: thrones.westeros.phase
    text:
      en: >-
        From the second round on, we first turn up three Westeros cards. Mustering gives new units in cities and
        strongholds, and you never know when it will come. Supply counts your barrels, which limit how large your
        armies may be.
      de: >-
        Ab der zweiten Runde decken wir zuerst drei Westeroskarten auf. Der Appell bringt neue Einheiten in Städten
        und Festungen, und niemand weiß, wann er kommt. Der Nachschub zählt eure Fässer, und die begrenzen die Größe
        eurer Armeen.
      fr: >-
        Dès le deuxième tour, on retourne d'abord trois cartes Westeros. Le Recrutement donne des unités dans les
        villes et forteresses, et nul ne sait quand il viendra. Le Ravitaillement compte vos tonneaux, qui limitent la
        taille de vos armées.
  - rule: thrones.bidding.tracks
    text:
      en: >-
        Clash of Kings puts three tracks up for auction, for power hidden in our fists. The Iron Throne sets the turn
        order, and its holder settles ties outside battle. Fiefdoms wins tied battles, and its blade adds one, once a
        round. The King's Court allows the stronger, starred orders, and its raven swaps one order after the reveal.
      de: >-
        Beim Streit der Könige werden drei Pfade versteigert, mit Spielmarken in der Faust. Der Eiserne Thron bestimmt
        die Reihenfolge, und sein Inhaber entscheidet Gleichstände außerhalb des Kampfes. Die Lehen entscheiden sie im
        Kampf, und die Klinge gibt einmal je Runde eins dazu. Die Hofintrigen erlauben die stärkeren
        Sternchen-Befehle, und der Rabe tauscht nach dem Aufdecken einen Befehl.
      fr: >-
        Le Choc des rois met trois pistes aux enchères, pouvoir caché dans le poing. Le Trône de Fer fixe l'ordre du
        tour, et son détenteur tranche les égalités hors combat. Les Fiefs départagent les combats, et la lame ajoute
        un, une fois par tour. La Cour royale permet les ordres étoilés, plus forts, et le corbeau change un ordre une
        fois tous révélés.
  - rule: thrones.wildlings.attack
    text:
      en: >-
        And when the wildlings attack, we all bid power to stop them, or we all lose units. You start with {power}
        power. Keep some.
      de: >-
        Und wenn die Wildlinge angreifen, bieten wir alle gegen sie, oder wir verlieren alle Einheiten. Ihr beginnt
        mit {power} Spielmarken. Hebt welche auf.
      fr: >-
        Et quand les sauvageons attaquent, nous misons tous pour les arrêter, ou nous perdons tous des unités. Vous
        commencez avec {power} pions Pouvoir. Gardez-en.

- id: boxes
  title:
    en: "What our variants change"
    de: "Was unsere Varianten ändern"
    fr: "Ce que changent nos variantes"
  passages:
  - box: martell
    rule: thrones.martell.setup
    text:
      en: >-
        A sixth house holds Dorne, and the south is redrawn. There is less room for everyone, which is why {castles}
        castles are enough.
      de: >-
        Ein sechstes Haus hält Dorne, und der Süden ist neu gezeichnet. Für alle wird es enger, dafür genügen
        {castles} Städte und Festungen.
      fr: >-
        Une sixième maison tient Dorne, et le sud est redessiné. Tout le monde est plus à l'étroit, mais {castles}
        châteaux suffisent.
  - box: new-house-cards
    rule: thrones.house-cards.new-set
    text:
      en: >-
        We play with the second set, whose strengths lie further apart. Read your own, and your neighbours' too.
      de: >-
        Wir spielen mit dem zweiten Satz, dessen Stärken weiter auseinanderliegen. Lest eure eigenen, und die der
        Nachbarn auch.
      fr: >-
        Nous jouons avec la seconde série, aux forces plus contrastées. Lisez les vôtres, et celles de vos voisins
        aussi.
  - box: fortifications
    rule: thrones.fortification.build
    text:
      en: >-
        A Consolidate Power order may build one instead of earning power. It adds one to the defence, and attacking
        knights count only one. It is lost when you leave.
      de: >-
        Das Zusammenziehen der Kräfte darf eine bauen, statt Spielmarken zu bringen. Sie gibt der Verteidigung eins
        dazu, und angreifende Ritter zählen nur eins. Wer abzieht, verliert sie.
      fr: >-
        Une consolidation peut en bâtir une au lieu de rapporter du pouvoir. Elle ajoute un à la défense, et les
        chevaliers qui attaquent ne valent qu'un. Si vous partez, elle est perdue.
  - box: siege-engines
    rule: thrones.siege-engine.strength
    text:
      en: >-
        They cost as much as a knight. They count {siege} against a city, a stronghold or a fortification, and nothing
        otherwise. They cannot retreat.
      de: >-
        Sie kosten so viel wie ein Ritter. Gegen Stadt, Festung oder Befestigung zählen sie {siege}, sonst nichts.
        Zurückziehen können sie sich nicht.
      fr: >-
        Ils coûtent autant qu'un chevalier. Ils valent {siege} contre une ville, une forteresse ou une fortification,
        et rien sinon. Ils ne peuvent pas battre en retraite.
  - box: ports
    rule: thrones.port.location
    text:
      en: >-
        A port shelters up to {berths} ships of whoever holds its land, and cannot be attacked. You can muster there
        even when the sea is the enemy's, and earn power when it is not.
      de: >-
        Ein Hafen schützt bis zu {berths} Schiffe dessen, der sein Land hält, und lässt sich nicht angreifen. Dort
        kannst du selbst dann Schiffe bauen, wenn die See dem Feind gehört, und sonst Spielmarken verdienen.
      fr: >-
        Un port abrite jusqu'à {berths} navires de qui tient sa terre, et ne peut être attaqué. On y recrute même
        quand la mer est à l'ennemi, et l'on y gagne du pouvoir quand elle ne l'est pas.
  - box: one-time-orders
    rule: thrones.one-time.placement
    text:
      en: >-
        You have {one_time} square orders for the whole game. Before the normal orders, in turn, you may lay one, and
        its area may get a normal order as well.
      de: >-
        Du hast {one_time} quadratische Befehle für das ganze Spiel. Vor den normalen Befehlen darf reihum jeder einen
        legen, und das Gebiet darf zusätzlich einen normalen erhalten.
      fr: >-
        Vous avez {one_time} ordres carrés pour toute la partie. Avant les ordres normaux, chacun à son tour peut en
        poser un, et sa zone peut recevoir aussi un ordre normal.
  - box: westeros-queue
    rule: thrones.westeros-queue.rows
    text:
      en: >-
        The cards lie face up, {row} rounds ahead, so we do know when the next mustering comes.
      de: >-
        Die Karten liegen {row} Runden im Voraus offen. Wir wissen also doch, wann der nächste Appell kommt.
      fr: >-
        Les cartes sont visibles {row} tours à l'avance : nous savons donc, nous, quand viendra le prochain
        recrutement.
  - box: random-cards
    rule: thrones.random-cards.draw
    text:
      en: >-
        In battle you offer {offered} house cards, and your opponent draws blind which one you play. Your discards
        return as soon as you hold fewer.
      de: >-
        Im Kampf bietest du {offered} Hauskarten an, und dein Gegner zieht blind, welche du spielst. Deine Ablage
        kehrt zurück, sobald du weniger auf der Hand hast.
      fr: >-
        Au combat, vous présentez {offered} cartes Maison, et l'adversaire tire à l'aveugle celle que vous jouez.
        Votre défausse revient dès qu'il vous en reste moins.
  - box: three-players
    rule: thrones.three-players.overlay
    text:
      en: >-
        The King's Court gives other numbers of stars, so your place there matters more.
      de: >-
        Bei den Hofintrigen gibt es andere Zahlen von Sternen. Dein Platz dort wiegt also schwerer.
      fr: >-
        La Cour royale donne d'autres nombres d'étoiles : votre rang y compte davantage.
