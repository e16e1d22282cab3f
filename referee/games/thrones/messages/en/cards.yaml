thrones.card.eddard-stark: Eddard Stark
thrones.card.robb-stark: Robb Stark
thrones.card.greatjon-umber: Greatjon Umber
thrones.card.house-mormont-lord: House Mormont Lord
thrones.card.ser-rodrik-cassel: Ser Rodrik Cassel
thrones.card.catelyn-stark: Catelyn Stark
thrones.card.maester-luwin: Maester Luwin
thrones.card.tywin-lannister: Tywin Lannister
thrones.card.ser-jaime-lannister: Ser Jaime Lannister
thrones.card.tyrion-lannister: Tyrion Lannister
thrones.card.kevan-lannister: Kevan Lannister
thrones.card.house-lannister-captain: House Lannister Captain
thrones.card.cersei-lannister: Cersei Lannister
thrones.card.vargo-hoat: Vargo Hoat
thrones.card.stannis-baratheon: Stannis Baratheon
thrones.card.renly-baratheon: Renly Baratheon
thrones.card.ser-davos-seaworth: Ser Davos Seaworth
thrones.card.ser-axell-florent: Ser Axell Florent
thrones.card.house-florent-lord: House Florent Lord
thrones.card.melisandre: Melisandre of Asshai
thrones.card.salladhor-saan: Salladhor Saan
thrones.card.euron-crows-eye: Euron Crow's Eye
thrones.card.asha-greyjoy: Asha Greyjoy
thrones.card.theon-greyjoy: Theon Greyjoy
thrones.card.aeron-damphair: Aeron Damphair
thrones.card.house-blacktyde-captain: House Blacktyde Captain
thrones.card.balon-greyjoy: Balon Greyjoy
thrones.card.victarion-greyjoy: Victarion Greyjoy
thrones.card.mace-tyrell: Mace Tyrell
thrones.card.ser-loras-tyrell: Ser Loras Tyrell
thrones.card.ser-garlan-tyrell: Ser Garlan Tyrell
thrones.card.house-tyrell-captain: House Tyrell Captain
thrones.card.margaery-tyrell: Margaery Tyrell
thrones.card.brienne-of-tarth: Brienne of Tarth
thrones.card.queen-of-thorns: Queen of Thorns
thrones.card.the-red-viper: The Red Viper
thrones.card.areo-hotah: Areo Hotah
thrones.card.obara-sand: Obara Sand
thrones.card.ellaria-sand: Ellaria Sand
thrones.card.nymeria-sand: Nymeria Sand
thrones.card.doran-martell: Doran Martell
thrones.card.arianne-martell: Arianne Martell
thrones.card.stark-new-1: Stark card 1
thrones.card.stark-new-2: Stark card 2
thrones.card.stark-new-3: Stark card 3
thrones.card.stark-new-4: Stark card 4
thrones.card.stark-new-5: Stark card 5
thrones.card.stark-new-6: Stark card 6
thrones.card.stark-new-7: Stark card 7
thrones.card.tywin-lannister-new: Tywin Lannister (new set)
thrones.card.lannister-new-2: Lannister card 2
thrones.card.lannister-new-3: Lannister card 3
thrones.card.lannister-new-4: Lannister card 4
thrones.card.lannister-new-5: Lannister card 5
thrones.card.lannister-new-6: Lannister card 6
thrones.card.lannister-new-7: Lannister card 7
thrones.card.melisandre-new: Melisandre (new set)
thrones.card.baratheon-new-2: Baratheon card 2
thrones.card.baratheon-new-3: Baratheon card 3
thrones.card.baratheon-new-4: Baratheon card 4
thrones.card.baratheon-new-5: Baratheon card 5
thrones.card.baratheon-new-6: Baratheon card 6
thrones.card.baratheon-new-7: Baratheon card 7
thrones.card.greyjoy-new-1: Greyjoy card 1
thrones.card.greyjoy-new-2: Greyjoy card 2
thrones.card.greyjoy-new-3: Greyjoy card 3
thrones.card.greyjoy-new-4: Greyjoy card 4
thrones.card.greyjoy-new-5: Greyjoy card 5
thrones.card.greyjoy-new-6: Greyjoy card 6
thrones.card.greyjoy-new-7: Greyjoy card 7
thrones.card.tyrell-new-1: Tyrell card 1
thrones.card.tyrell-new-2: Tyrell card 2
thrones.card.tyrell-new-3: Tyrell card 3
thrones.card.tyrell-new-4: Tyrell card 4
thrones.card.tyrell-new-5: Tyrell card 5
thrones.card.tyrell-new-6: Tyrell card 6
thrones.card.tyrell-new-7: Tyrell card 7
thrones.card.martell-new-1: Martell card 1
thrones.card.martell-new-2: Martell card 2
thrones.card.martell-new-3: Martell card 3
thrones.card.martell-new-4: Martell card 4
thrones.card.martell-new-5: Martell card 5
thrones.card.martell-new-6: Martell card 6
thrones.card.martell-new-7: Martell card 7
