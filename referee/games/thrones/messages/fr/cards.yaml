thrones.card.eddard-stark: Eddard Stark
thrones.card.robb-stark: Robb Stark
thrones.card.greatjon-umber: Lard-Jon Omble
thrones.card.house-mormont-lord: Seigneur Mormont
thrones.card.ser-rodrik-cassel: Ser Rodrik Cassel
thrones.card.catelyn-stark: Catelyn Stark
thrones.card.maester-luwin: Mestre Luwin
thrones.card.tywin-lannister: Tywin Lannister
thrones.card.ser-jaime-lannister: Ser Jaime Lannister
thrones.card.tyrion-lannister: Tyrion Lannister
thrones.card.kevan-lannister: Kevan Lannister
thrones.card.house-lannister-captain: Capitaine Lannister
thrones.card.cersei-lannister: Cersei Lannister
thrones.card.vargo-hoat: Vargo Hoat
thrones.card.stannis-baratheon: Stannis Baratheon
thrones.card.renly-baratheon: Renly Baratheon
thrones.card.ser-davos-seaworth: Ser Davos Mervault
thrones.card.ser-axell-florent: Ser Axell Florent
thrones.card.house-florent-lord: Seigneur Florent
thrones.card.melisandre: Mélisandre d'Asshaï
thrones.card.salladhor-saan: Salladhor Saan
thrones.card.euron-crows-eye: Euron Œil-de-Choucas
thrones.card.asha-greyjoy: Asha Greyjoy
thrones.card.theon-greyjoy: Theon Greyjoy
thrones.card.aeron-damphair: Aeron Tifs-Trempes
thrones.card.house-blacktyde-captain: Capitaine Noirmarées
thrones.card.balon-greyjoy: Balon Greyjoy
thrones.card.victarion-greyjoy: Victarion Greyjoy
thrones.card.mace-tyrell: Mace Tyrell
thrones.card.ser-loras-tyrell: Ser Loras Tyrell
thrones.card.ser-garlan-tyrell: Ser Garlan Tyrell
thrones.card.house-tyrell-captain: Capitaine Tyrell
thrones.card.margaery-tyrell: Margaery Tyrell
thrones.card.brienne-of-tarth: Brienne de Torth
thrones.card.queen-of-thorns: La Reine des Épines
thrones.card.the-red-viper: La Vipère Rouge
thrones.card.areo-hotah: Areo Hotah
thrones.card.obara-sand: Obara Sand
thrones.card.ellaria-sand: Ellaria Sand
thrones.card.nymeria-sand: Nymeria Sand
thrones.card.doran-martell: Doran Martell
thrones.card.arianne-martell: Arianne Martell
thrones.card.stark-new-1: Carte Stark 1
thrones.card.stark-new-2: Carte Stark 2
thrones.card.stark-new-3: Carte Stark 3
thrones.card.stark-new-4: Carte Stark 4
thrones.card.stark-new-5: Carte Stark 5
thrones.card.stark-new-6: Carte Stark 6
thrones.card.stark-new-7: Carte Stark 7
thrones.card.tywin-lannister-new: Tywin Lannister (nouvelle série)
thrones.card.lannister-new-2: Carte Lannister 2
thrones.card.lannister-new-3: Carte Lannister 3
thrones.card.lannister-new-4: Carte Lannister 4
thrones.card.lannister-new-5: Carte Lannister 5
thrones.card.lannister-new-6: Carte Lannister 6
thrones.card.lannister-new-7: Carte Lannister 7
thrones.card.melisandre-new: Mélisandre (nouvelle série)
thrones.card.baratheon-new-2: Carte Baratheon 2
thrones.card.baratheon-new-3: Carte Baratheon 3
thrones.card.baratheon-new-4: Carte Baratheon 4
thrones.card.baratheon-new-5: Carte Baratheon 5
thrones.card.baratheon-new-6: Carte Baratheon 6
thrones.card.baratheon-new-7: Carte Baratheon 7
thrones.card.greyjoy-new-1: Carte Greyjoy 1
thrones.card.greyjoy-new-2: Carte Greyjoy 2
thrones.card.greyjoy-new-3: Carte Greyjoy 3
thrones.card.greyjoy-new-4: Carte Greyjoy 4
thrones.card.greyjoy-new-5: Carte Greyjoy 5
thrones.card.greyjoy-new-6: Carte Greyjoy 6
thrones.card.greyjoy-new-7: Carte Greyjoy 7
thrones.card.tyrell-new-1: Carte Tyrell 1
thrones.card.tyrell-new-2: Carte Tyrell 2
thrones.card.tyrell-new-3: Carte Tyrell 3
thrones.card.tyrell-new-4: Carte Tyrell 4
thrones.card.tyrell-new-5: Carte Tyrell 5
thrones.card.tyrell-new-6: Carte Tyrell 6
thrones.card.tyrell-new-7: Carte Tyrell 7
thrones.card.martell-new-1: Carte Martell 1
thrones.card.martell-new-2: Carte Martell 2
thrones.card.martell-new-3: Carte Martell 3
thrones.card.martell-new-4: Carte Martell 4
thrones.card.martell-new-5: Carte Martell 5
thrones.card.martell-new-6: Carte Martell 6
thrones.card.martell-new-7: Carte Martell 7
