serve.other-codes: Si la tablette ne se connecte pas, ouvrez {address} sur cet ordinateur. Vous y trouverez un code pour chaque adresse.
serve.loopback-only: Sans clé de table, Table Referee ne répond qu'à localhost ou 127.0.0.1. Pour d'autres appareils, lancez-le avec --lan. Derrière un proxy, définissez REFEREE_LAN=1.
ui.other-address: Si rien ne s'ouvre, essayez une autre adresse
