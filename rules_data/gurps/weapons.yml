title: Common Melee Weapons
names: []
section: weapons-and-armor
pages: [B271-274]
aliases: [weapon table, weapon list, melee weapon table, weapon stats, weapon damage table, give a weapon,
  weapon damage, how much damage does a weapon do, weapon parry modifier, weapon weight list, sword stats,
  broadsword damage, greatsword damage]
summary: The damage, reach, Parry and ST of the usual hand weapons, any of which a character can be given.

catalog:
  columns:
    skill: {pattern: "[A-Z][A-Za-z/ -]+", like: Two-Handed Sword}
    damage: {pattern: "(sw|thr)([+-][0-9])?(\\([0-9.]+\\))? (cr|cut|imp|pi[+-]*|burn|cor|tox|fat)", like: sw+1 cut}
    reach: {label: reach, pattern: "[C1-9]([,-][1-9])*\\*?", like: "1,2*"}
    parry: {label: Parry, pattern: "[+-]?[0-9][FU]?|No", like: 0U}
    st: {label: ST, pattern: "[0-9]{1,2}( 2HU?)?", like: 12 2H}
  rows:
    Axe: {skill: Axe/Mace, damage: sw+2 cut, reach: 1, parry: 0U, st: 11}
    Bastard Sword: {skill: Two-Handed Sword, damage: [sw+2 cut, thr+2 cr], reach: ["1,2", 2], parry: 0, st: 10 2H}
    Baton †: {skill: Shortsword, damage: [sw cr, thr cr], reach: 1, parry: 0, st: 6}
    Broadsword: {skill: Broadsword, damage: [sw+1 cut, thr+1 cr], reach: 1, parry: 0, st: 10}
    Dagger †: {skill: Knife, damage: thr-1 imp, reach: C, parry: -1, st: 5}
    Great Axe †: {skill: Two-Handed Axe/Mace, damage: sw+3 cut, reach: "1,2*", parry: 0U, st: 12 2HU}
    Greatsword: {skill: Two-Handed Sword, damage: [sw+3 cut, thr+2 cr], reach: ["1,2", 2], parry: 0, st: 12 2H}
    Halberd †: {skill: Polearm, damage: [sw+5 cut, thr+3 imp], reach: ["2,3*", "1-3*"], parry: 0U, st: [13 2HU, 12 2H]}
    Hatchet †: {skill: Axe/Mace, damage: sw cut, reach: 1, parry: 0, st: 8}
    Large Knife: {skill: Knife, damage: [sw-2 cut, thr imp], reach: ["C,1", C], parry: -1, st: 6}
    Light Club †: {skill: Broadsword, damage: [sw+1 cr, thr+1 cr], reach: 1, parry: 0, st: 10}
    Mace †: {skill: Axe/Mace, damage: sw+3 cr, reach: 1, parry: 0U, st: 12}
    Maul †: {skill: Two-Handed Axe/Mace, damage: sw+4 cr, reach: "1,2*", parry: 0U, st: 13 2HU}
    Morningstar †: {skill: Flail, damage: sw+3 cr, reach: 1, parry: 0U, st: 12}
    Nunchaku †: {skill: Flail, damage: sw+1 cr, reach: 1, parry: 0U, st: 7}
    Pick: {skill: Axe/Mace, damage: sw+1 imp, reach: 1, parry: 0U, st: 10}
    Quarterstaff †: {skill: Staff, damage: [sw+2 cr, thr+2 cr], reach: "1,2", parry: "+2", st: 7 2H}
    Rapier †: {skill: Rapier, damage: thr+1 imp, reach: "1,2", parry: 0F, st: 9}
    Saber †: {skill: Saber, damage: [sw-1 cut, thr+1 imp], reach: 1, parry: 0F, st: 8}
    Shortsword †: {skill: Shortsword, damage: [sw cut, thr imp], reach: 1, parry: 0, st: 8}
    Small Knife: {skill: Knife, damage: [sw-3 cut, thr-1 imp], reach: ["C,1", C], parry: -1, st: 5}
    Smallsword †: {skill: Smallsword, damage: thr+1 imp, reach: 1, parry: 0F, st: 5}
    Spear †: {skill: Spear, damage: [thr+2 imp, thr+3 imp], reach: ["1*", "1,2*"], parry: 0, st: [9, 9 2H]}
    Thrusting Broadsword: {skill: Broadsword, damage: [sw+1 cut, thr+2 imp], reach: 1, parry: 0, st: 10}

text: |
  Each line gives the skill first. Where a weapon can be used in two ways, a slash parts their figures.

  - **sw** and **thr** are your [[swing-damage]] and [[thrust-damage]].
  - **Parry** is a modifier. U marks an unbalanced weapon and F a fencing one: see [[parry]].
  - **A star** on a reach means that it takes a Ready to change: see [[reach]].
  - **2H** and **2HU** need both hands: see [[weapon-st]].

  To give a character one of these, choose **Edit** on the Characters page. They use their own skill with it, or else
  the default from DX.

related: [weapon-st, armor, combat-skills]
