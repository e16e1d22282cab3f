big.title: Grand écran
big.hint: Un téléviseur ou une autre tablette affiche le plateau, qui est attendu et la dernière saisie. Il ne fait que regarder et ne reçoit aucun secret.
big.give: Afficher le code
big.open: Scannez le code, ou tapez l'adresse dans le navigateur du téléviseur. Plusieurs écrans peuvent s'en servir.
big.end: Exclure les grands écrans
big.awaited: On attend
big.last: Dernière saisie
big.offline: Reconnexion
countdown.minutes: Compte à rebours sur tous les appareils, en minutes
countdown.minutes.alone: Compte à rebours, en minutes
countdown.label: {one: "Compte à rebours de {count} minute", other: "Compte à rebours de {count} minutes"}
countdown.stop: Arrêter
countdown.over: Temps écoulé
