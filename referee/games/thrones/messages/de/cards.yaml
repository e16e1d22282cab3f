thrones.card.eddard-stark: Eddard Stark
thrones.card.robb-stark: Robb Stark
thrones.card.greatjon-umber: Greatjon Umber
thrones.card.house-mormont-lord: Lord des Hauses Mormont
thrones.card.ser-rodrik-cassel: Ser Rodrik Cassel
thrones.card.catelyn-stark: Catelyn Stark
thrones.card.maester-luwin: Maester Luwin
thrones.card.tywin-lannister: Tywin Lannister
thrones.card.ser-jaime-lannister: Ser Jaime Lannister
thrones.card.tyrion-lannister: Tyrion Lannister
thrones.card.kevan-lannister: Kevan Lannister
thrones.card.house-lannister-captain: Hauptmann des Hauses Lannister
thrones.card.cersei-lannister: Cersei Lannister
thrones.card.vargo-hoat: Vargo Hoat
thrones.card.stannis-baratheon: Stannis Baratheon
thrones.card.renly-baratheon: Renly Baratheon
thrones.card.ser-davos-seaworth: Ser Davos Seaworth
thrones.card.ser-axell-florent: Ser Axell Florent
thrones.card.house-florent-lord: Lord des Hauses Florent
thrones.card.melisandre: Melisandre von Asshai
thrones.card.salladhor-saan: Salladhor Saan
thrones.card.euron-crows-eye: Euron Krähenauge
thrones.card.asha-greyjoy: Asha Greyjoy
thrones.card.theon-greyjoy: Theon Greyjoy
thrones.card.aeron-damphair: Aeron Feuchthaar
thrones.card.house-blacktyde-captain: Kapitän des Hauses Blacktyde
thrones.card.balon-greyjoy: Balon Greyjoy
thrones.card.victarion-greyjoy: Victarion Greyjoy
thrones.card.mace-tyrell: Mace Tyrell
thrones.card.ser-loras-tyrell: Ser Loras Tyrell
thrones.card.ser-garlan-tyrell: Ser Garlan Tyrell
thrones.card.house-tyrell-captain: Hauptmann des Hauses Tyrell
thrones.card.margaery-tyrell: Margaery Tyrell
thrones.card.brienne-of-tarth: Brienne von Tarth
thrones.card.queen-of-thorns: Dornenkönigin
thrones.card.the-red-viper: Die Rote Viper
thrones.card.areo-hotah: Areo Hotah
thrones.card.obara-sand: Obara Sand
thrones.card.ellaria-sand: Ellaria Sand
thrones.card.nymeria-sand: Nymeria Sand
thrones.card.doran-martell: Doran Martell
thrones.card.arianne-martell: Arianne Martell
thrones.card.stark-new-1: Stark-Karte 1
thrones.card.stark-new-2: Stark-Karte 2
thrones.card.stark-new-3: Stark-Karte 3
thrones.card.stark-new-4: Stark-Karte 4
thrones.card.stark-new-5: Stark-Karte 5
thrones.card.stark-new-6: Stark-Karte 6
thrones.card.stark-new-7: Stark-Karte 7
thrones.card.tywin-lannister-new: Tywin Lannister (neuer Satz)
thrones.card.lannister-new-2: Lannister-Karte 2
thrones.card.lannister-new-3: Lannister-Karte 3
thrones.card.lannister-new-4: Lannister-Karte 4
thrones.card.lannister-new-5: Lannister-Karte 5
thrones.card.lannister-new-6: Lannister-Karte 6
thrones.card.lannister-new-7: Lannister-Karte 7
thrones.card.melisandre-new: Melisandre (neuer Satz)
thrones.card.baratheon-new-2: Baratheon-Karte 2
thrones.card.baratheon-new-3: Baratheon-Karte 3
thrones.card.baratheon-new-4: Baratheon-Karte 4
thrones.card.baratheon-new-5: Baratheon-Karte 5
thrones.card.baratheon-new-6: Baratheon-Karte 6
thrones.card.baratheon-new-7: Baratheon-Karte 7
thrones.card.greyjoy-new-1: Greyjoy-Karte 1
thrones.card.greyjoy-new-2: Greyjoy-Karte 2
thrones.card.greyjoy-new-3: Greyjoy-Karte 3
thrones.card.greyjoy-new-4: Greyjoy-Karte 4
thrones.card.greyjoy-new-5: Greyjoy-Karte 5
thrones.card.greyjoy-new-6: Greyjoy-Karte 6
thrones.card.greyjoy-new-7: Greyjoy-Karte 7
thrones.card.tyrell-new-1: Tyrell-Karte 1
thrones.card.tyrell-new-2: Tyrell-Karte 2
thrones.card.tyrell-new-3: Tyrell-Karte 3
thrones.card.tyrell-new-4: Tyrell-Karte 4
thrones.card.tyrell-new-5: Tyrell-Karte 5
thrones.card.tyrell-new-6: Tyrell-Karte 6
thrones.card.tyrell-new-7: Tyrell-Karte 7
thrones.card.martell-new-1: Martell-Karte 1
thrones.card.martell-new-2: Martell-Karte 2
thrones.card.martell-new-3: Martell-Karte 3
thrones.card.martell-new-4: Martell-Karte 4
thrones.card.martell-new-5: Martell-Karte 5
thrones.card.martell-new-6: Martell-Karte 6
thrones.card.martell-new-7: Martell-Karte 7
