title: Fighting Styles and Techniques
names: [fighting style, special technique, Oriental Martial Arts, Basic Melee]
section: basics
pages: [DR86, PG78]
source_note: >-
  The article borrows its format from Bruce Onder's “Up Close and Personal”, in *Dragon* 135.
aliases: [boxing, wrestling, oriental martial arts, oma, basic melee, martial arts, karate, kung fu,
  hand to hand, close combat, unarmed combat, melee style, combat techniques chart, which style gets which technique,
  special technique, usual technique penalty, bruce onder, up close and personal, gary van binsbergen,
  dragon 178, dragon 135, administrator]
summary: Boxing, Oriental Martial Arts and Wrestling each give an agent several special techniques.

numbers:
  usual_penalty: -20

glance:
  Styles: Boxing, Oriental Martial Arts, Wrestling
  Usual technique penalty: "{{ usual_penalty|signed }}; each technique gives its own"
  Oriental Martial Arts only: Meditation, Weapon, Weapon Display
  No Basic Melee: Disarm, Weapon, Weapon Display

text: |
  The Combat Techniques Chart (*Player’s Guide*, p. 78) says which style gets which of that book's fourteen
  techniques. They cover most of what happens in a fight. Anything else falls to the Administrator, the game's
  GM, who may answer it with a new, balanced technique.

  The nine here are of that kind, made for moments such as snapping a foe's spear (Crushing Blow), psyching up
  for a fight to the death (Meditation) or faking someone out (Feint). Like those in Bruce Onder's earlier
  article, and unlike the book's, each says what a Lucky Break and a Bad Break do.

limits:
  - >-
    The article reprints the chart, with its own techniques and Onder's added. This site does not have it, so
    look there, or ask your Administrator, for the styles that may use each technique.

related: [check, skills]
