ui.job.stop: Arrêter
ui.job.busy: L'arbitre travaille encore à autre chose. Attendez qu'il ait fini, ou arrêtez-le.
ui.job.lost: L'arbitre a redémarré avant d'avoir fini. Veuillez recommencer.
ui.job.failed: L'arbitre n'a pas pu terminer. Vos parties sont conservées.
