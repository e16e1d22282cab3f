# With a Sauron player, each of these stands for the message without `with-sauron`.
ring.with-sauron.event-text.preparations: Der Ringträger darf Sauron aktivieren. Tut er es, deckt er 4 Hobbitkarten auf und verteilt sie beliebig.
ring.with-sauron.event-text.fellowship: Jeder wirft 1 Freundschaft-Symbol ab oder aktiviert Sauron.
ring.with-sauron.event-text.test-of-galadriel: Jeder wirft 1 Joker ab oder aktiviert Sauron.
ring.with-sauron.event-text.barrow-downs: "3 Feinde erscheinen. Dann darf der aktive Spieler Sauron aktivieren, um 2 beliebige Feinde zu besiegen oder Tom Bombadil zu nehmen."
ring.with-sauron.event-text.weathertop: Jeder gibt 1 Kampf-Symbol und 1 Schild ab oder aktiviert Sauron.
ring.with-sauron.event-text.knife-in-the-dark: Der Ringträger gibt 1 Ring-Plättchen ab und aktiviert Sauron, sonst zieht Sauron 2.
ring.with-sauron.event-text.watcher-in-the-water: Jeder wirft 1 Versteck-Symbol ab oder aktiviert Sauron.
ring.with-sauron.event-text.trapped: Sind Reise und Versteck nicht beide abgeschlossen, zieht Sauron 2, und der Ringträger aktiviert Sauron.
ring.with-sauron.event-text.fly-you-fools: Ein Spieler geht 3 Schritte in die Finsternis, sonst aktiviert jeder Sauron.
ring.with-sauron.event-text.escape-from-the-orcs: Der aktive Spieler wirft 2 Kampf-Symbole ab und aktiviert Sauron, um Baumbart zu nehmen. Sonst zieht Sauron 1.
ring.with-sauron.event-text.voice-of-saruman: Jeder zahlt 2 Schilde oder aktiviert Sauron.
ring.with-sauron.event-text.riders-of-rohan: Ist Freundschaft abgeschlossen, nimmt der aktive Spieler die Reiter von Rohan. Sonst zieht Sauron 1, und der Ringträger aktiviert Sauron.
ring.with-sauron.event-text.fire-of-orthanc: Deckt eine Hobbitkarte auf. Der aktive Spieler wirft 2 solche Symbole ab, sonst aktiviert jeder Sauron.
ring.with-sauron.event-text.orcs-conquer-helms-deep: Sauron zieht 2. Ist Reise nicht abgeschlossen, aktiviert der Ringträger ihn außerdem zweimal.
ring.with-sauron.event-text.nazgul-searches: Deckt eine Hobbitkarte auf. Für 3 solche Symbole geht der Ringträger 1 Schritt zum Licht. Sonst aktiviert jeder Sauron.
ring.with-sauron.event-text.shelob-appears: Der aktive Spieler aktiviert Sauron zweimal, sonst zieht Sauron 2.
ring.with-sauron.event-text.lord-of-the-nazgul-attacks: Wirft ein Spieler Éowyn ab, zieht jeder 1 Hobbitkarte. Sonst aktiviert jeder Sauron.
ring.with-sauron.event-text.pelennor-fields: Jeder gibt ein Herz ab, oder er aktiviert Sauron und wirft 2 Karten ab.
ring.with-sauron.event-text.mouth-of-sauron: Jeder gibt eine Sonne ab, oder er aktiviert Sauron und wirft 2 Karten ab.
ring.with-sauron.card-text.valour: Sam aktiviert Sauron mit voller Wirkung, und das Ereignis entfällt
ring.with-sauron.space.roll: Sauron aktivieren
ring.with-sauron.ask.about.event.preparations: "Aktiviert {hobbit} Sauron, um 4 weitere Karten zu verteilen?"
ring.with-sauron.ask.about.event.barrow-downs: "Aktiviert {hobbit} Sauron, um 2 Feinde zu besiegen oder Tom Bombadil zu nehmen?"
ring.with-sauron.ask.about.event.shelob-appears: "Aktiviert {hobbit} Sauron zweimal?"
ring.with-sauron.ask.about.skip.moria: "Aktiviert {hobbit} Sauron, um jedem eine Lothlórien-Karte zu geben?"
ring.with-sauron.open-point.discarded_gollum_rolls: Gollum wird abgeworfen, nicht gespielt. Wird Sauron trotzdem aktiviert?
ring.with-sauron.explain.skip.moria: Wer vorbeizieht, verpasst auch Lothlórien; der Ringträger darf aber Sauron aktivieren, um jedem eine Karte von dort zu geben. Dann erscheinen 4 Feinde.
ring.with-sauron.palette.roll: Sauron aktivieren
ring.with-sauron.effect.roll: {one: "Sauron aktivieren", other: "{count}-mal Sauron aktivieren"}
