shell.fetching: "Téléchargement de l'arbitre. Il n'a lieu qu'une fois ; ensuite, aucun réseau n'est nécessaire."
shell.starting: Démarrage
shell.waiting: Table Referee est ouvert dans un autre onglet ou une autre fenêtre, et un seul peut tenir les parties. Fermez l'autre, et celui-ci démarrera de lui-même.
shell.failed: L'arbitre s'est arrêté, ou n'a pas pu démarrer. Les parties enregistrées sont conservées. La première visite demande le réseau.
shell.again: Redémarrer
shell.share.ready: Le fichier est prêt
shell.share: Partager ou enregistrer dans Fichiers
shell.share.download: Télécharger
shell.share.cancel: Annuler
shell.share.refused: Ce navigateur refuse de partager le fichier. Téléchargez-le plutôt.

ui.keep: Les parties sur cet appareil
ui.keep.persistent: "Le navigateur a promis de garder vos parties. Elles disparaissent si vous effacez les données de ce site ou supprimez l'application : sauvegardez celles qui comptent."
ui.keep.evictable.short: Ce navigateur n'a pas promis de garder vos parties.
ui.keep.evictable: Ce navigateur n'a pas promis de garder vos parties. Il peut les effacer si la place manque ou si le site reste inutilisé, et une fenêtre privée les efface à sa fermeture. Installé comme application, l'arbitre obtient en général cette promesse. Sauvegardez chaque partie qui compte depuis son menu.
ui.keep.none.short: Rien n'est enregistré ici. Fermer ou recharger efface la partie.
ui.keep.none: Ce navigateur ne donne aucun stockage à l'arbitre, comme dans une fenêtre privée ou après l'effacement des données du site. Une partie ne dure que jusqu'à la fermeture ou au rechargement de cette page. Sauvegardez-la depuis son menu, et restaurez-la dans une fenêtre ordinaire ou un autre navigateur.
ui.keep.insecure: Les navigateurs ne donnent du stockage qu'à une adresse en https. Ici, une partie ne dure que jusqu'à la fermeture ou au rechargement de cette page. Sauvegardez-la depuis son menu.
ui.keep.home-screen: Avant la première partie, ajoutez l'arbitre à l'écran d'accueil
ui.keep.home-screen.how: "Dans le navigateur, vos parties peuvent être effacées après une semaine sans visite. Touchez « Partager », puis « Sur l'écran d'accueil », et jouez depuis cette icône."
ui.keep.home-screen.move: L'icône a son propre stockage. Pour emporter une partie, sauvegardez-la ici et restaurez-la là-bas.
ui.keep.offline: L'arbitre est enregistré sur cet appareil, et démarre sans réseau.
ui.keep.online-only: "L'arbitre n'a pas pu être enregistré sur cet appareil : il lui faut le réseau pour démarrer."
ui.version: "Version {version}"
ui.update.ready: Une nouvelle version est prête. Vos parties restent.
ui.update: Mettre à jour
ui.copy.save: Enregistrer une copie
ui.copy.saved: "Dernière copie enregistrée : {when}"
ui.copy.never: Aucune copie n'a encore été enregistrée
ui.shared: "{file} a été transmis."
trouble.storage-full: "Non enregistré : le navigateur n'a plus de place pour l'arbitre. Libérez de l'espace sur cet appareil et recommencez. Tout ce qui précède est conservé."
trouble.storage: "Non enregistré : le navigateur n'a pas pu écrire dans son stockage ({cause}). Recommencez, ou rechargez la page. Tout ce qui précède est conservé."
trouble.backups.storage: "Le navigateur n'a pas pu écrire les sauvegardes ({cause}). Libérez de l'espace sur cet appareil : l'arbitre continue d'essayer."

site.step.runtime: Récupération de l'environnement d'exécution
site.step.wheels: Récupération des bibliothèques
site.step.rules: Lecture des règles et construction de l'index
site.step.python: Empaquetage de Python
site.step.libraries: Empaquetage des bibliothèques
site.step.referee: Empaquetage de l'arbitre
site.built: "La version {version} est dans {folder}. Déposez ce dossier chez n'importe quel hébergeur statique en HTTPS."
site.no-npm: "npm est introuvable, et l'environnement d'exécution {runtime} vient de son registre.\nInstallez Node.js, qui fournit npm. Ou lancez « npm pack {runtime} » sur un autre ordinateur, et donnez le fichier obtenu à --runtime."
site.no-node: Sans Node.js, rien n'a pu être compilé à l'avance. Le site fonctionne, mais démarre bien plus lentement. Installez Node.js et reconstruisez-le.
site.wrong-runtime: "{file} n'est pas le fichier que produit « npm pack {runtime} »."
site.wrong-hash: "{tool} a fourni un autre fichier que celui prévu (SHA-256 {hash}) : rien n'a été construit. Vérifiez le registre qu'il utilise."
site.failed: "{tool} a échoué, et rien n'a été construit :\n{output}"
site.folder-in-use: "{folder} contient d'autres fichiers : rien n'a été écrit. Choisissez un dossier nouveau ou vide."
site.cannot: "{file} est inutilisable : {cause}."
