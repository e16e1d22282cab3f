# About five minutes, read aloud. The scenario's end is in screens/evening/example.py, and the engine words its
# result.
- id: goal
  title:
    en: "The goal"
    de: "Das Ziel"
    fr: "Le but"
  passages:
  - rule: ring.ending.overview
    text:
      en: >-
        We are hobbits, and we win or lose together. One of us carries the Ring. We must bring it all the way to
        Mordor and destroy it there, before Sauron catches whoever has it.
      de: >-
        Wir sind Hobbits, und wir gewinnen oder verlieren gemeinsam. Einer von uns trägt den Ring. Wir müssen ihn bis
        nach Mordor bringen und dort vernichten, bevor Sauron den erreicht, der ihn hat.
      fr: >-
        Nous sommes des Hobbits, et nous gagnons ou perdons ensemble. L'un de nous porte l'Anneau. Il faut l'amener
        jusqu'au Mordor et l'y détruire, avant que Sauron ne rattrape celui qui l'a.
  - rule: ring.corruption.elimination
    text:
      en: >-
        This is the corruption line. We start in the light, on {light}, and Sauron in the dark, on {sauron}. All
        through the game we are pushed toward him, and he comes toward us. A hobbit who meets him is out. If that
        hobbit has the Ring, we have all lost.
      de: >-
        Das ist die Finsternisanzeige. Wir beginnen im Licht, auf {light}, und Sauron in der Finsternis, auf {sauron}.
        Das ganze Spiel über drängt es uns zu ihm hin, und er kommt uns entgegen. Ein Hobbit, der ihm begegnet,
        scheidet aus. Hat er den Ring, haben wir alle verloren.
      fr: >-
        Voici la piste de corruption. Nous partons de la lumière, sur {light}, et Sauron des ténèbres, sur {sauron}.
        Toute la partie nous pousse vers lui, et lui vient vers nous. Un Hobbit qui le rencontre est éliminé. S'il a
        l'Anneau, nous avons tous perdu.
  - rule: ring.setup.table-talk
    text:
      en: >-
        So we plan aloud. You may say anything about your cards, but you may not show them.
      de: >-
        Also planen wir laut. Über eure Karten dürft ihr alles sagen, nur zeigen dürft ihr sie nicht.
      fr: >-
        Alors nous réfléchissons à voix haute. Vous pouvez tout dire de vos cartes, mais pas les montrer.

- id: scenario
  title:
    en: "The road"
    de: "Der Weg"
    fr: "La route"
  passages:
  - rule: ring.journey.route
    text:
      en: >-
        At Bag End, Rivendell and Lothlórien we rest, and are given cards. They must last a long way, because nobody
        refills a hand for free. The real work is in the scenarios, each with its own board: {scenarios}.
      de: >-
        In Beutelsend, Bruchtal und Lothlórien rasten wir und bekommen Karten. Sie müssen lange reichen, denn niemand
        füllt seine Hand umsonst auf. Die eigentliche Arbeit wartet in den Szenarien, jedes mit eigenem Plan:
        {scenarios}.
      fr: >-
        À Cul-de-Sac, à Rivendell et en Lothlórien, nous faisons halte et recevons des cartes. Elles devront durer,
        car personne ne refait sa main gratuitement. Le vrai travail est dans les scénarios, chacun sur son plateau :
        {scenarios}.
  - rule: ring.turn.advance
    text:
      en: >-
        Here is the first. Each line is an activity, with one marker that we all share. Whoever moves a marker gets
        what is on every space that it enters: a shield, a life token, a card, or a roll of the die. When the main
        line, the one with the numbers, is complete, we are through.
      de: >-
        Hier ist das erste. Jede Leiste ist eine Aktivität, mit einem Marker für uns alle. Wer ihn bewegt, bekommt,
        was auf jedem betretenen Feld steht: einen Schild, ein Lebensplättchen, eine Karte oder einen Würfelwurf. Ist
        die Hauptleiste abgeschlossen, die mit den Zahlen, sind wir durch.
      fr: >-
        Voici le premier. Chaque ligne est une Activité, avec un marqueur commun à tous. Qui le déplace reçoit ce que
        montre chaque case traversée : un bouclier, un jeton Vie, une carte, ou un jet de dé. Quand la ligne
        principale, celle des nombres, est terminée, nous sommes passés.
  - rule: ring.events.order
    text:
      en: >-
        Meanwhile, {events} events wait their turn, and most of them hurt. The longer we stay, the more of them
        happen.
      de: >-
        Unterdessen warten {events} Ereignisse, und die meisten tun weh. Je länger wir bleiben, desto mehr davon
        treten ein.
      fr: >-
        Pendant ce temps, {events} Événements attendent leur heure, et la plupart font mal. Plus nous traînons, plus
        il en arrive.

- id: turn
  title:
    en: "Your turn"
    de: "Dein Zug"
    fr: "Votre tour"
  passages:
  - rule: ring.turn.reveal
    text:
      en: >-
        Your turn has two parts. First, turn up a tile. If it shows an activity, move that marker one space, and
        breathe out. Any other tile is trouble: a sundial brings the next event, and the rest cost cards or steps.
        Deal with it, then turn up another, and go on until an activity comes.
      de: >-
        Dein Zug hat zwei Teile. Zuerst deckst du ein Kärtchen auf. Zeigt es eine Aktivität, rückst du ihren Marker
        ein Feld vor und atmest auf. Jedes andere bringt Ärger: Die Sonnenuhr löst das nächste Ereignis aus, die
        übrigen kosten Karten oder Schritte. Erledige das, decke das nächste auf, und so weiter, bis eine Aktivität
        kommt.
      fr: >-
        Votre tour a deux temps. D'abord, retournez une tuile. Si c'est une Activité, avancez son marqueur d'une case,
        et respirez. Toute autre tuile est un ennui : le cadran solaire amène l'Événement suivant, les autres coûtent
        des cartes ou des pas. Réglez-le, retournez-en une autre, et ainsi de suite jusqu'à une Activité.
  - rule: ring.turn.actions
    text:
      en: >-
        Then do one of three things. Play one or two cards, and if two, one white and one grey: each symbol moves its
        line one space, and a star moves any line. Or draw {drawn} cards. Or take your hobbit one step back toward the
        light.
      de: >-
        Dann tust du eines von dreien. Spiele eine oder zwei Karten, bei zweien eine weiße und eine graue: Jedes
        Symbol bewegt seine Leiste um ein Feld, ein Stern eine beliebige. Oder ziehe {drawn} Karten. Oder gehe mit
        deinem Hobbit einen Schritt zurück zum Licht.
      fr: >-
        Ensuite, faites une chose parmi trois. Jouez une ou deux cartes, et si c'est deux, une blanche et une grise :
        chaque symbole avance sa ligne d'une case, une étoile n'importe laquelle. Ou piochez {drawn} cartes. Ou
        ramenez votre Hobbit d'un pas vers la lumière.

- id: help
  title:
    en: "Danger, and help"
    de: "Gefahr und Hilfe"
    fr: "Le danger, et l'aide"
  passages:
  - rule: ring.corruption.die
    text:
      en: >-
        A black square means that you roll the die, and the best it can do is nothing. Dots push you toward the dark,
        and the eye brings Sauron one step closer.
      de: >-
        Ein schwarzes Quadrat heißt würfeln, und das Beste, was der Würfel kann, ist nichts. Punkte treiben dich in
        die Finsternis, und das Auge holt Sauron einen Schritt näher.
      fr: >-
        Un carré noir vous fait lancer le dé, et le mieux qu'il puisse faire, c'est rien. Les points vous poussent
        vers les ténèbres, et l'œil rapproche Sauron d'un pas.
  - rule: ring.gandalf.call
    text:
      en: >-
        But we have help, at any moment. Yellow cards do what they say. Anyone who has {price} shields can spend them
        to call Gandalf. And each of us has a power of his own: read yours out.
      de: >-
        Aber wir haben Hilfe, jederzeit. Gelbe Karten tun, was auf ihnen steht. Wer {price} Schilde hat, kann damit
        Gandalf rufen. Und jeder von uns hat eine eigene Fähigkeit: Lest eure vor.
      fr: >-
        Mais nous avons de l'aide, à tout moment. Les cartes jaunes font ce qu'elles disent. Qui a {price} boucliers
        peut les dépenser pour appeler Gandalf. Et chacun de nous a son pouvoir : lisez le vôtre aux autres.
  - rule: ring.the-ring.wear
    text:
      en: >-
        Once in each scenario, the bearer may put on the Ring. He rolls the die, and then a marker slips up to
        {ring_move} spaces ahead, past whatever lies on them.
      de: >-
        Einmal je Szenario darf der Träger den Ring aufsetzen. Er würfelt, und dann huscht ein Marker bis zu
        {ring_move} Felder vor, an allem vorbei, was darauf steht.
      fr: >-
        Une fois par scénario, le porteur peut passer l'Anneau. Il lance le dé, puis un marqueur file de {ring_move}
        cases au plus, sans rien subir ni gagner en chemin.

- id: scenario-end
  title:
    en: "When a scenario ends"
    de: "Wenn ein Szenario endet"
    fr: "À la fin d'un scénario"
  passages:
  - rule: ring.scenario-end.life-tokens
    text:
      en: >-
        Why not simply race down the main line? Because when a scenario ends, each of us needs a Heart, a Sun and a
        Ring token, and takes one step toward the dark for each kind that he lacks. Many of them lie on the side
        lines.
      de: >-
        Warum nicht einfach die Hauptleiste entlangrennen? Weil am Ende eines Szenarios jeder ein Herz, eine Sonne und
        ein Ring-Plättchen braucht und für jede fehlende Sorte einen Schritt in die Finsternis geht. Viele davon
        liegen auf den Nebenleisten.
      fr: >-
        Pourquoi ne pas foncer sur la ligne principale ? Parce qu'à la fin d'un scénario, chacun doit avoir un Cœur,
        un Soleil et un jeton Anneau, et fait un pas vers les ténèbres par sorte qui lui manque. Beaucoup sont sur les
        lignes secondaires.
  - rule: ring.scenario-end.bearer
    worked: true
    text:
      en: >-
        Then whoever has the most Ring tokens takes the Ring. Look at these three. Frodo has one of each. Sam has two
        Ring tokens and a Heart, but no Sun. Pippin has only a Sun.
      de: >-
        Danach nimmt den Ring, wer die meisten Ring-Plättchen hat. Seht euch diese drei an. Frodo hat von jedem eines.
        Sam hat zwei Ring-Plättchen und ein Herz, aber keine Sonne. Pippin hat nur eine Sonne.
      fr: >-
        Puis celui qui a le plus de jetons Anneau prend l'Anneau. Regardez ces trois-là. Frodon a un jeton de chaque.
        Sam a deux jetons Anneau et un Cœur, mais pas de Soleil. Pippin n'a qu'un Soleil.
  - rule: ring.mount-doom.attempt
    text:
      en: >-
        That is the whole game: hurry, but not too much. At the end of Mordor we roll in turn, and if one of us
        survives his roll, the Ring is destroyed.
      de: >-
        Das ist das ganze Spiel: eilen, aber nicht zu sehr. Am Ende von Mordor würfeln wir der Reihe nach, und
        übersteht einer seinen Wurf, ist der Ring vernichtet.
      fr: >-
        Tout le jeu est là : se hâter, mais pas trop. Au bout du Mordor, nous lançons le dé à tour de rôle, et si l'un
        de nous y survit, l'Anneau est détruit.

- id: boxes
  title:
    en: "What our boxes change"
    de: "Was unsere Erweiterungen ändern"
    fr: "Ce que changent nos extensions"
  passages:
  - box: friends-and-foes
    rule: ring.foes.reveal
    text:
      en: >-
        Bree and Isengard lengthen the road, and foes follow us. One appears whenever your first tile is an activity,
        and card symbols on the die or a board bring more. In your turn you may beat the newest by paying its cost, or
        for free as your action.
      de: >-
        Bree und Isengart verlängern den Weg, und Feinde folgen uns. Einer erscheint, wenn dein erstes Kärtchen eine
        Aktivität ist, und Kartensymbole auf Würfel oder Plan bringen weitere. In deinem Zug darfst du den neuesten
        besiegen: gegen seine Kosten oder umsonst als Aktion.
      fr: >-
        Bree et Isengard allongent la route, et des ennemis nous suivent. Il en vient un quand votre première tuile
        est une Activité, et les symboles de carte du dé ou du plateau en amènent d'autres. À votre tour, vous pouvez
        vaincre le plus récent en payant son coût, ou gratuitement par votre action.
  - box: friends-and-foes
    rule: ring.foes.limit
    text:
      en: >-
        If {foe_limit} are on display when a turn ends, we lose. If we beat all {foes}, we win. With none in sight, we
        may skip some boards. And each of us has an ability card, to use once.
      de: >-
        Liegen am Ende eines Zuges {foe_limit} aus, verlieren wir. Besiegen wir alle {foes}, gewinnen wir. Ist keiner
        in Sicht, dürfen wir manche Pläne überspringen. Und jeder hat eine Charakterstärke für einen einzigen Einsatz.
      fr: >-
        S'il y en a {foe_limit} en jeu à la fin d'un tour, nous perdons. Si nous battons les {foes}, nous gagnons.
        Sans ennemi en vue, nous pouvons sauter certains plateaux. Et chacun a un pouvoir spécial, à usage unique.
  - box: sauron
    rule: ring.sauron.activation
    text:
      en: >-
        One of us plays against the rest. Before each turn he draws a card, or plays one of which you suffer one
        symbol. And at a black square he takes the die's place: he plays a card in full, or refills his hand to
        {full_hand}.
      de: >-
        Einer von uns spielt gegen die anderen. Vor jedem Zug zieht er eine Karte oder spielt eine, von der du ein
        Symbol erleidest. Und beim schwarzen Quadrat ersetzt er den Würfel: Er spielt eine Karte ganz aus oder füllt
        seine Hand auf {full_hand} auf.
      fr: >-
        L'un de nous joue contre les autres. Avant chaque tour, il pioche une carte, ou en joue une dont vous subissez
        un symbole. Et sur un carré noir, il remplace le dé : il joue une carte en entier, ou remonte à {full_hand}
        cartes en main.
  - box: sauron
    rule: ring.black-rider.ride
    text:
      en: >-
        His Black Rider rides to the Ring-bearer and back. If he gets home within one scenario, we lose. Your action
        can push him back {push} spaces. To help us, there are resource tokens on the side lines, and a Fellowship
        card each.
      de: >-
        Sein Schwarzer Reiter reitet zum Ringträger und zurück. Kommt er innerhalb eines Szenarios heim, verlieren
        wir. Deine Aktion kann ihn {push} Felder zurückdrängen. Uns helfen Lichtplättchen auf den Nebenleisten und je
        eine Gefährtenkarte.
      fr: >-
        Son Cavalier Noir galope jusqu'au porteur, puis repart. S'il rentre avant la fin du scénario, nous perdons.
        Votre action peut le repousser de {push} cases. Pour nous aider, il y a des jetons Ressource sur les lignes
        secondaires, et une carte Communauté chacun.
  - box: dark-tiles
    rule: ring.turn.reject-tile
    text:
      en: >-
        There are {dark_tiles} more tiles in the mix. In return, you may reject a tile and turn up another, but that
        one you must take.
      de: >-
        Es sind {dark_tiles} Kärtchen mehr im Spiel. Dafür darfst du ein Kärtchen ablehnen und ein neues aufdecken,
        aber dieses musst du nehmen.
      fr: >-
        Il y a {dark_tiles} tuiles de plus. En échange, vous pouvez rejeter une tuile et en retourner une autre, mais
        celle-là, il faut la prendre.
