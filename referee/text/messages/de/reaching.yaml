serve.other-codes: "Verbindet sich das Tablet nicht, öffne {address} auf diesem Computer. Dort gibt es für jede Adresse einen Code."
serve.loopback-only: Ohne Tischschlüssel antwortet Table Referee nur unter localhost oder 127.0.0.1. Starte das Programm für andere Geräte mit --lan. Setze hinter einem Proxy REFEREE_LAN=1.
ui.other-address: Öffnet sich nichts, probiert eine andere Adresse
