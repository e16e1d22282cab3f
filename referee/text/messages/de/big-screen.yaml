big.title: Großer Bildschirm
big.hint: Ein Fernseher oder ein zweites Tablet zeigt den Spielplan, wer dran ist und den letzten Eintrag. Das Gerät kann nur zuschauen und erfährt nichts Geheimes.
big.give: Code zeigen
big.open: Scannt den Code oder tippt die Adresse in den Browser des Fernsehers. Sie gilt für mehrere Bildschirme.
big.end: Große Bildschirme aussperren
big.awaited: Warten auf
big.last: Letzter Eintrag
big.offline: Verbindung wird wiederhergestellt
countdown.minutes: Countdown auf allen Geräten, in Minuten
countdown.minutes.alone: Countdown, in Minuten
countdown.label: {one: "Countdown von {count} Minute", other: "Countdown von {count} Minuten"}
countdown.stop: Stopp
countdown.over: Die Zeit ist um
