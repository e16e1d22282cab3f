story.thrones.support.withheld: "{house} unterstützt niemanden."
story.thrones.support.defence: "Der Befehl {area:in} ist „{order}“."
thrones.story.consolidate.nothing: "{house} zieht keine Kräfte zusammen"
thrones.seat.on-the-tablet: Dieser Schritt wird am Tablet eingegeben. Dein Handy meldet sich, wenn du dran bist.
thrones.seat.no-power: Keine Spielmarken für dieses Haus
thrones.seat.whom: "Wen unterstützt du im Kampf um {area:den}?"
thrones.seat.support: {zero: Nicht unterstützen, one: "Aus {count} Gebiet unterstützen", other: "Aus {count} Gebieten unterstützen"}
thrones.seat.maybe-none: Hast du keinen solchen Befehl mehr, musst du nichts eingeben.
