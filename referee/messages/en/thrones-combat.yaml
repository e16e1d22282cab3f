thrones.units.footman: {one: "{count} footman", other: "{count} footmen"}
thrones.units.knight: {one: "{count} knight", other: "{count} knights"}
thrones.units.siege_engine: {one: "{count} siege engine", other: "{count} siege engines"}
thrones.units.ship: {one: "{count} ship", other: "{count} ships"}
thrones.units.list: "{units}"
thrones.units.none: no units
finding.thrones.supply.limit.armies:
  one: "Supply {level} feeds armies of {limits}, not of {armies}. That is {count} unit too many."
  other: "Supply {level} feeds armies of {limits}, not of {armies}. That is {count} units too many."
