title: Combat Skills and Defaults
section: skills
pages: [B182, B203, B208-209, B220, B223, B228, B370]
aliases: [skill difficulty, weapon default, default roll, no weapon skill, is karate hard,
  "broadsword, shortsword, rapier, saber, smallsword, main-gauche",
  "knife, axe, mace, spear, staff, polearm, flail, kusari", weapon skill default, melee skills,
  use a weapon untrained, never used this weapon, unfamiliar weapon, is judo hard, without the skill,
  unskilled weapon use]
summary: Each combat skill is Easy, Average or Hard, which sets its cost and the default of a weapon.

numbers:
  default: {easy: -4, average: -5, hard: -6}

glance:
  Weapon or Shield default: >-
    Easy DX{{ default.easy|signed }}, Average DX{{ default.average|signed }}, Hard DX{{ default.hard|signed }}

text: |
  | Difficulty | Unarmed | Armed |
  |---|---|---|
  | Easy | Brawling | Knife, Shield |
  | Average | Boxing, Sumo Wrestling, Wrestling | Axe/Mace, Broadsword, Main-Gauche, Polearm, Rapier, Saber, Shortsword, Smallsword, Spear, Staff, Two-Handed Axe/Mace, Two-Handed Sword |
  | Hard | Judo, Karate | Flail, Kusari, Two-Handed Flail |

  You cannot use Boxing, Brawling, Judo or Karate at default. The same goes for Wrestling and Sumo Wrestling. † A
  punch or a grapple needs no skill, though: roll against DX.

related: [skill-cost, unarmed-strikes]
