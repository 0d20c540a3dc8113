title: Common Armor
names: []
section: weapons-and-armor
pages: [B283-284]
aliases: [armor table, armor list, armor stats, give armor, how much dr does armor give, dr of armor, helmet dr,
  leather dr, mail dr, plate dr, types of armor, wear armor]
summary: The DR of the usual low-tech armor, any piece of which a character can be given.

catalog:
  columns:
    dr: {label: DR, pattern: "[0-9]{1,3}(/[0-9]{1,3})?\\*?", like: "4/2*"}
    covers: {label: "on", pattern: "((torso|vitals|groin|arm|leg|hand|foot|skull|face|neck|eye)(, |$))+", like: "torso, vitals"}
  rows:
    Cloth Armor †: {dr: "1*", covers: "torso, vitals, groin"}
    Leather Armor: {dr: 2, covers: "torso, vitals, groin"}
    Mail Shirt: {dr: "4/2*", covers: "torso, vitals"}
    Mail Hauberk †: {dr: "4/2*", covers: "torso, vitals, groin"}
    Scale Armor †: {dr: 4, covers: "torso, vitals, groin"}
    Steel Corselet †: {dr: 6, covers: "torso, vitals, groin"}
    Heavy Leather Sleeves: {dr: 2, covers: arm}
    Mail Sleeves: {dr: "4/2*", covers: arm}
    Plate Arms †: {dr: 6, covers: arm}
    Heavy Leather Leggings: {dr: 2, covers: leg}
    Mail Leggings: {dr: "4/2*", covers: leg}
    Plate Legs †: {dr: 6, covers: leg}
    Boots: {dr: "2*", covers: foot}
    Gauntlets †: {dr: 4, covers: hand}
    Pot-Helm †: {dr: 4, covers: skull}
    Greathelm †: {dr: 7, covers: "skull, face, neck"}

text: |
  A star marks [[flexible-armor]]. Of two figures, the lower is against crushing: see [[split-dr]].

  To give a character a piece, choose **Edit** on the Characters page. The site adds its DR to what they have there
  already.

related: [flexible-armor, split-dr, weapons]
