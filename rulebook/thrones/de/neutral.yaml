thrones.neutral.forces:
  title: Neutrale Armeen
  text: >-
    Neutrale Armeen halten King's Landing mit Stärke 5, The Eyrie mit 6 und Sunspear mit 5. Sie ziehen nie und
    greifen nie an. Einmal besiegt, sind sie für immer fort. Zu sechst steht in Sunspear keine. Zu viert stehen
    weitere in Greyjoys Startgebieten.
  reading: Dass eine besiegte Armee nie zurückkehrt, stammt aus der Erinnerung.
  words: [neutrale Streitmacht, neutrale Lords, neutraler Marker, Königsmund, Hohenehr, Sonnspeer]
  asks:
    - Wohin kommen die neutralen Marker?
    - Wie stark ist die neutrale Armee in Königsmund?
    - Welche Stärke hat Hohenehr?
    - Kommt eine neutrale Armee zurück?

thrones.neutral.attack:
  title: Eine neutrale Armee angreifen
  text: >-
    Um ihr Gebiet zu betreten, müssen deine marschierenden Einheiten, die Zahl deines Marschbefehls und etwaige
    Unterstützung zusammen mindestens ihre Stärke erreichen. Dann wird die Marke entfernt. Mit weniger ist der
    Marsch nicht erlaubt. Er gilt als der eine Kampf dieses Marschbefehls.
  reading: Was zur Summe zählt und dass dies der eine Kampf des Marsches ist, stammt aus der Erinnerung.
  words: [neutrale Streitmacht, erobern, besiegen, Königsmund einnehmen, Hohenehr, übertreffen]
  asks:
    - Wie besiege ich eine neutrale Armee?
    - Muss ich die neutrale Stärke übertreffen oder nur erreichen?
    - Wie erobere ich King's Landing?
    - Zählt Unterstützung gegen Neutrale?
  cases:
    - situation: Kampfstärke 5 marschiert gegen die neutrale 5 in King's Landing.
      ruling: Das gelingt. Mit 4 wäre der Marsch nicht erlaubt.
    - situation: Ein anderes Haus unterstützt den Angriff auf eine neutrale Armee.
      ruling: Erlaubt.

thrones.neutral.no-cards:
  title: Keine Karten gegen neutrale Armeen
  text: >-
    Gegen eine neutrale Armee spielt niemand eine Hauskarte, die Klinge hilft nicht, und es gibt keine Verluste.
    Niemand kann die neutrale Armee unterstützen.
  words: [neutrale Streitmacht, Neutrale, Anführer, valyrisches Schwert]
  asks:
    - Spiele ich gegen Neutrale eine Hauskarte?
    - Darf ich die Klinge gegen eine neutrale Armee einsetzen?
    - Kann ein Mitspieler die Neutralen unterstützen?
    - Verliere ich gegen Neutrale Einheiten?
