# With a Sauron player, each of these stands for the message without `with-sauron`.
ring.with-sauron.event-text.preparations: The Ring-bearer may activate Sauron. If he does, he turns up 4 Hobbit cards and hands them out as he likes.
ring.with-sauron.event-text.fellowship: Each player discards 1 Friendship symbol or activates Sauron.
ring.with-sauron.event-text.test-of-galadriel: Each player discards 1 wild symbol or activates Sauron.
ring.with-sauron.event-text.barrow-downs: "3 foes appear. The active player may then activate Sauron, to defeat any 2 foes or to take Tom Bombadil."
ring.with-sauron.event-text.weathertop: Each player gives up 1 Fighting symbol and 1 shield, or activates Sauron.
ring.with-sauron.event-text.knife-in-the-dark: The Ring-bearer gives up 1 Ring token and activates Sauron, or Sauron moves 2.
ring.with-sauron.event-text.watcher-in-the-water: Each player discards 1 Hiding symbol or activates Sauron.
ring.with-sauron.event-text.trapped: Unless Travelling and Hiding are both complete, Sauron moves 2 and the Ring-bearer activates Sauron.
ring.with-sauron.event-text.fly-you-fools: One player moves 3 steps toward the dark, or everyone activates Sauron.
ring.with-sauron.event-text.escape-from-the-orcs: The active player discards 2 Fighting symbols and activates Sauron, to take Treebeard. If not, Sauron moves 1.
ring.with-sauron.event-text.voice-of-saruman: Each player pays 2 shields or activates Sauron.
ring.with-sauron.event-text.riders-of-rohan: With Friendship complete, the active player takes the Riders of Rohan. If not, Sauron moves 1 and the Ring-bearer activates Sauron.
ring.with-sauron.event-text.fire-of-orthanc: Turn up a Hobbit card. The active player discards 2 symbols of its kind, or everyone activates Sauron.
ring.with-sauron.event-text.orcs-conquer-helms-deep: Sauron moves 2. Unless Travelling is complete, the Ring-bearer also activates Sauron twice.
ring.with-sauron.event-text.nazgul-searches: Turn up a Hobbit card. For 3 symbols of its kind the Ring-bearer heals 1. If not, everyone activates Sauron.
ring.with-sauron.event-text.shelob-appears: The active player activates Sauron twice, or Sauron moves 2.
ring.with-sauron.event-text.lord-of-the-nazgul-attacks: If a player discards Éowyn, everyone draws 1 Hobbit card. If not, everyone activates Sauron.
ring.with-sauron.event-text.pelennor-fields: Each player gives up a Heart token, or else activates Sauron and discards 2 cards.
ring.with-sauron.event-text.mouth-of-sauron: Each player gives up a Sun token, or else activates Sauron and discards 2 cards.
ring.with-sauron.card-text.valour: Sam activates Sauron at full damage, and the event is ignored
ring.with-sauron.space.roll: Activate Sauron
ring.with-sauron.ask.about.event.preparations: "Does {hobbit} activate Sauron, to hand out 4 more cards?"
ring.with-sauron.ask.about.event.barrow-downs: "Does {hobbit} activate Sauron, to defeat 2 foes or take Tom Bombadil?"
ring.with-sauron.ask.about.event.shelob-appears: "Does {hobbit} activate Sauron twice?"
ring.with-sauron.ask.about.skip.moria: "Does {hobbit} activate Sauron, to give each player a Lothlórien card?"
ring.with-sauron.open-point.discarded_gollum_rolls: Gollum is discarded, not played. Does that still activate Sauron?
ring.with-sauron.explain.skip.moria: Passing by misses Lothlórien too, though the Ring-bearer may activate Sauron to give each player one of its cards. Then 4 foes appear.
ring.with-sauron.palette.roll: Activate Sauron
ring.with-sauron.effect.roll: {one: "activate Sauron", other: "activate Sauron {count} times"}
