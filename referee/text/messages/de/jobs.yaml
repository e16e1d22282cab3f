ui.job.stop: Anhalten
ui.job.busy: Der Schiedsrichter arbeitet noch an etwas anderem. Wartet darauf, oder haltet es an.
ui.job.lost: Der Schiedsrichter wurde neu gestartet, bevor er fertig war. Bitte versucht es noch einmal.
ui.job.failed: Der Schiedsrichter konnte das nicht zu Ende bringen. Eure Spiele sind gesichert.
