# With a Sauron player, each of these stands for the message without `with-sauron`.
ring.with-sauron.event-text.preparations: Le porteur de l'Anneau peut activer Sauron. Il retourne alors 4 cartes Hobbit et les répartit à sa guise.
ring.with-sauron.event-text.fellowship: Chaque joueur défausse 1 symbole Amitié ou active Sauron.
ring.with-sauron.event-text.test-of-galadriel: Chaque joueur défausse 1 Joker ou active Sauron.
ring.with-sauron.event-text.barrow-downs: "3 ennemis apparaissent. Le joueur actif peut ensuite activer Sauron pour vaincre 2 ennemis au choix ou prendre Tom Bombadil."
ring.with-sauron.event-text.weathertop: Chaque joueur cède 1 symbole Combattre et 1 bouclier, ou active Sauron.
ring.with-sauron.event-text.knife-in-the-dark: Le porteur de l'Anneau cède 1 jeton Anneau et active Sauron, sinon Sauron avance de 2.
ring.with-sauron.event-text.watcher-in-the-water: Chaque joueur défausse 1 symbole Se cacher ou active Sauron.
ring.with-sauron.event-text.trapped: À moins que les lignes Voyager et Se cacher ne soient toutes deux terminées, Sauron avance de 2 et le porteur de l'Anneau active Sauron.
ring.with-sauron.event-text.fly-you-fools: Un joueur fait 3 pas vers les ténèbres, sinon chacun active Sauron.
ring.with-sauron.event-text.escape-from-the-orcs: Le joueur actif défausse 2 symboles Combattre et active Sauron pour prendre Sylvebarbe. Sinon, Sauron avance de 1.
ring.with-sauron.event-text.voice-of-saruman: Chaque joueur paie 2 boucliers ou active Sauron.
ring.with-sauron.event-text.riders-of-rohan: Si la ligne Amitié est terminée, le joueur actif prend les Cavaliers du Rohan. Sinon, Sauron avance de 1 et le porteur de l'Anneau active Sauron.
ring.with-sauron.event-text.fire-of-orthanc: Retournez une carte Hobbit. Le joueur actif défausse 2 symboles de cette sorte, sinon chacun active Sauron.
ring.with-sauron.event-text.orcs-conquer-helms-deep: Sauron avance de 2. Si la ligne Voyager n'est pas terminée, le porteur de l'Anneau l'active en plus deux fois.
ring.with-sauron.event-text.nazgul-searches: Retournez une carte Hobbit. Contre 3 symboles de cette sorte, le porteur de l'Anneau fait 1 pas vers la lumière. Sinon, chacun active Sauron.
ring.with-sauron.event-text.shelob-appears: Le joueur actif active deux fois Sauron, sinon Sauron avance de 2.
ring.with-sauron.event-text.lord-of-the-nazgul-attacks: Si un joueur défausse Éowyn, chacun pioche 1 carte Hobbit. Sinon, chacun active Sauron.
ring.with-sauron.event-text.pelennor-fields: Chaque joueur cède un Cœur, ou bien active Sauron et défausse 2 cartes.
ring.with-sauron.event-text.mouth-of-sauron: Chaque joueur cède un Soleil, ou bien active Sauron et défausse 2 cartes.
ring.with-sauron.card-text.valour: Sam subit une activation de Sauron en entier, et l'Événement est ignoré
ring.with-sauron.space.roll: Activer Sauron
ring.with-sauron.ask.about.event.preparations: "{hobbit} active-t-il Sauron pour répartir 4 cartes de plus ?"
ring.with-sauron.ask.about.event.barrow-downs: "{hobbit} active-t-il Sauron pour vaincre 2 ennemis ou prendre Tom Bombadil ?"
ring.with-sauron.ask.about.event.shelob-appears: "{hobbit} active-t-il deux fois Sauron ?"
ring.with-sauron.ask.about.skip.moria: "{hobbit} active-t-il Sauron pour donner à chacun une carte de la Lothlórien ?"
ring.with-sauron.open-point.discarded_gollum_rolls: Gollum est défaussé, et non joué. Faut-il quand même activer Sauron ?
ring.with-sauron.explain.skip.moria: La sauter fait aussi manquer la Lothlórien, mais le porteur peut activer Sauron pour en donner une carte à chacun. Puis 4 ennemis apparaissent.
ring.with-sauron.palette.roll: Activer Sauron
ring.with-sauron.effect.roll: {one: "activer Sauron", other: "activer Sauron {count} fois"}
