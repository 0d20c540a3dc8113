format: 3
title: GURPS Martial Arts
short_title: GURPS
aliases: [gurps 4e, gurps martial arts, 4e]
summary: Combat options from GURPS Martial Arts, with the fourth-edition base rules that they lean on.

books:
  B: "*GURPS Basic Set*, 4th edition, p."
  MA: "*GURPS Martial Arts*, 4th edition, p."

sections:
  tactics:
    title: Tactics and training
  melee-options:
    title: Melee Attack Options
    aliases: [weapon options, melee tactics]
    intro: A selection. The book has more melee options than these.
  close-combat-options:
    title: Close-Combat Options
    aliases: [grappling options, infighting]
    intro: A selection. The book has more close-combat options than these.
  ranged-options:
    title: Ranged Attack Options
    aliases: [archery options, missile options]
    intro: The base rules for shooting and throwing, and a selection of the book's options.
  defense-options:
    title: Active Defense Options
    aliases: [defensive options, ways to defend]
    intro: A selection. The book has more defense options than these.
  techniques:
    title: Techniques
    aliases: [martial arts techniques, special moves, list of techniques]
    intro: A fight uses the level on a sheet, or else the default from the best skill.
  rolls:
    title: Rolls
  maneuvers:
    title: Maneuvers
    aliases: [list of maneuvers, what actions can I take, what can I do on my turn, combat actions]
  defenses:
    title: Defenses and conditions
    aliases: [defenses, conditions, status effects]
  targets:
    title: Targets and damage
  injury:
    title: Injury and holds
    aliases: [wounds, getting hurt]
  weapons-and-armor:
    title: Weapons and armor
    aliases: [gear, equipment]
  bodies:
    title: Unusual bodies
    aliases: [monsters, creatures, nonhuman]
  skills:
    title: Skills, traits and costs
    aliases: [advantages, traits, skills]

screen:
  Maneuvers: [all-out-attack, all-out-defense, committed-attack, defensive-attack, move-and-attack, feint, evaluate, aim,
    ready, wait]
  Hit locations and damage: [hit-locations, wounds-by-location, damage, armor-divisors, chinks-in-armor, size-modifier,
    thrust-damage, swing-damage, unarmed-strikes]
  Rolls: [success-roll, critical-results, quick-contest, turn-order, surprise, fright-check]
  Defenses: [dodge, parry, block, extra-parries, retreat, acrobatic-dodge, shield-db, facing, posture, flails,
    parrying-heavy-weapons]
  Injury: [shock, knockdown, mental-stun, crippling, losing-hp, fatigue, pain-threshold, injury-tolerance, flexible-armor]
  Attack options: [deceptive-attack, telegraphic-attack, rapid-strike, combinations, dual-weapon-attack, off-hand, riposte,
    stop-hit, beat, extra-effort, slam, shove, disarm]
  Grappling: [grappling, defense-while-grappling, while-grappled, judo-throw]
  Ranged attacks: [ranged-attacks, range, bulk, rate-of-fire, ranged-defenses, dodge-and-drop]

abbreviations:
  DB: Defense Bonus, which a shield adds to your defenses
  DR: Damage Resistance, which comes off the damage of each hit
  DX: Dexterity
  FP: Fatigue Points
  GM: Game Master
  HP: Hit Points
  HT: Health
  IQ: Intelligence
  SM: Size Modifier
  ST: Strength
  TA: Targeted Attack

synonyms:
  - [acrobatic, acro, cartwheel, somersault, backflip, handspring, gymnastic]
  - [advantage, adv, trait, perk]
  - [ally, friend, buddy, teammate, companion, comrade]
  - [animal, beast, creature, monster]
  - [arm, forearm, shoulder, bicep, triceps, armpit]
  - [armor, dr, helmet, mail, plate, protection, armored, cuirass, breastplate, vest, kevlar, leather, gambeson, chainmail,
    brigandine, helm, gauntlet, greaves, padding]
  - [attack, strike, hit, blow, whack, smack, atk, att, bonk, struck, clobber, assault, wallop, thwack, clonk, clunk,
    thump, bop, wham, smite]
  - [average, avg, typical, expected]
  - [axe, greataxe, battleaxe, hatchet, tomahawk, maul, warhammer, sledgehammer, poleaxe]
  - [back, backward, backwards]
  - [behind, rear, backside, unaware]
  - [best, optimal, better, smartest, ideal]
  - [big, large, heavy, huge, giant, massive]
  - [blade, weapon, sword, knife, axe, spear, mace, hammer, wpn]
  - [bleed, bled, blood, hemorrhage]
  - [bonus, modifier, plus, boost]
  - [bow, archer, archery, arrow, longbow, shortbow, quiver, sling]
  - [buy, raise, improve, purchase, upgrade, train, increase]
  - [calculator, calc, calculate, compute, tool]
  - [character, char, pc, toon, fighter, hero]
  - [choke, strangle, throttle, garrote, asphyxiate, smother]
  - [civilian, shopkeeper, merchant, farmer, villager, townsfolk, accountant, clerk, scientist, scholar, professor,
    barmaid, bartender, child, grandma, muggle, normie, nerd]
  - [combination, combo, series, succession, routine]
  - [combine, stack, together, mix, compatible]
  - [compare, comparison, rank]
  - [con, constitution]
  - [conscious, consciousness, awake]
  - [cost, price, points, pts, cp, xp, expensive, cheap]
  - [cripple, break, broken, broke, maim, disable, fracture, mangle, shatter, hobble, bust, dislocate]
  - [critical, crit, nat]
  - [crushing, blunt, bludgeon, bash, club]
  - [cut, slash, chop, slice, hack, sever]
  - [damage, dmg, dam, injury, wound, hurt, harm, ouch]
  - [darkness, dark, black, unlit, dim]
  - [death, die, dead, dying, kill, lethal, fatal, died, slain, slay, murder, perish, croak, deceased, corpse,
    execute, deathblow]
  - [default, unskilled, untrained]
  - [defense, defend, defensive, def, guard]
  - [dodge, evade, duck, avoid]
  - [duration, last, long, expire]
  - [dx, dexterity, dex]
  - [escape, free, break out, get out, get away, wriggle, loose, unpin, ungrapple, squirm, struggle, breakout]
  - [evaluate, analyze, scout, gauge, examine, appraise]
  - [extra, xtra]
  - [eye, eyeball, eyesight]
  - [face, mouth, teeth, cheek]
  - [failure, fail, miss, botch, flub, whiff]
  - [fake, feint, bluff, juke, deke, fool, trickery]
  - [fall, fell, knockdown]
  - [fatigue, breath, breathless, gassed, weary, exhaustion, endurance, cardio]
  - [fear, fright, scared, afraid, panic, terrified, frighten, spooked, flee, rout, cower, coward, freak, chicken,
    terror, dread, nervous, wimp, phobia]
  - [fight, combat, battle, encounter]
  - [foot, feet, toe, instep]
  - [formula, calculate, figure, compute, derive]
  - [fp, fatigue]
  - [fumble, botch]
  - [gm, dm, administrator, referee]
  - [grapple, grab, hold, held, clinch, wrestle, restrain, grapp, grasp, snatch, seize, grappler, clutch, cling,
    tangle, entangle]
  - [groin, crotch, balls, nuts, testicles, junk, nads, privates, genitals, crown jewels, nutshot]
  - [gun, pistol, firearm, rifle, revolver, shotgun, handgun, smg, sniper, musket, blaster, laser, uzi, carbine,
    gunshot]
  - [half, halve]
  - [hand, finger, fingers, thumb, palm]
  - [heal, recover, cure, regain, restore, recovery, mend, recuperate]
  - [hilt, haft, crossguard]
  - [hit, land, connect]
  - [horse, pony, camel, steed, saddle, rider]
  - [hp, hit points, hitpoints]
  - [ht, health]
  - [initiative, init, ini]
  - [injury, injure, injured]
  - [jaw, chin, mandible]
  - [kick, boot, punt]
  - [kneel, knelt, crouch, squat]
  - [knife, dagger, shiv, dirk, stiletto, tanto]
  - [knockback, kb, pushback]
  - [knockdown, kd]
  - [leg, thigh, shin]
  - [limb, arm, leg, extremity]
  - [location, loc, body part]
  - [lose, lost, losing]
  - [lower, reduce, drop, decrease, weaken, nerf, debuff]
  - [maneuver, action]
  - [master, sensei, sifu, grandmaster, blackbelt, ninja, monk]
  - [maximum, max, cap, limit, highest, most]
  - [minimum, min, lowest, least, floor]
  - [missile, arrow, bolt, bullet, gunfire, projectile]
  - [modifier, mod]
  - [multiple, several, extra, additional, another, more, numerous]
  - [multiplier, mult, multiply, factor]
  - [neck, throat, windpipe, adams apple, trachea, larynx, nape]
  - [odds, chance, probability, likely, percent, likelihood, percentage]
  - [offline, wifi, airplane, reception]
  - [one, "1", single]
  - [parry, deflect, fend, parrie]
  - [penalty, modifier, minus, malus, negative, disadvantage]
  - [pin, handcuff, straddle]
  - [polearm, halberd, glaive, pike, naginata, trident, javelin]
  - [posture, stance, position]
  - [prone, lying, ground, floor, fallen, supine, facedown, faceup]
  - [punch, fist, jab, slug, haymaker, overhand, backfist, palm]
  - [quick, fast, rapid]
  - [rapier, epee, foil, sabre, estoc, fencer]
  - [ready, unsheathe, sheathe, unholster, holster, equip, swap, scabbard]
  - [reference, ref]
  - [repeat, predictable, spam, reuse]
  - [retreat, backstep, backpedal, disengage, hop back, leap back, step away, scoot, give way]
  - [riposte, counterstrike, counterpunch, retaliate, payback, countercut]
  - [roll, check, test, save, dice]
  - [run, charge, sprint, rush, move, ran]
  - [shield, buckler, heater, kite, pavise, scutum]
  - [shock, pain]
  - [shoot, shot, fire]
  - [shove, nudge, bump, jostle]
  - [side, flank, sideways, lateral]
  - [sit, chair]
  - [skill, skl, proficiency]
  - [skull, head, brain, cranium, noggin, temple, dome, scalp]
  - [slam, ram, barge, collide, plow]
  - [smash, crunch]
  - [st, strength, str]
  - [stab, thrust, impale, poke, pierce, thr]
  - [staff, quarterstaff, cane, baton, escrima]
  - [stand, get up, rise, stood, upright, arise]
  - [stun, daze, stagger, woozy, dizzy, concussed, stunlock, dazzle, disorient, wobbly, punchdrunk, shaken]
  - [success, succeed, pass]
  - [swing, swung, sw]
  - [sword, katana, longsword, greatsword, scimitar, machete, claymore, cutlass, gladius, broadsword]
  - [table, chart, list]
  - [take, took, taken, suffer]
  - [technique, tech]
  - [telegraphic, windup, broadcast]
  - [three, "3", triple, third, 3rd]
  - [threshold, limit, line, cutoff]
  - [throw, toss, flip, thrown, threw, goshi, seoi, uchimata, osoto, nage, hurl, fling, yeet]
  - [together, simultaneous, simultaneously, same time, at once]
  - [torso, body, chest, stomach, gut, belly, ribs]
  - [tracker, track, manager]
  - [trip, topple, stumble, upend]
  - [turn, round, second, sec]
  - [two, "2", twice, double, second, both, dual, 2nd, couple, pair]
  - [unarmed, bare, barehanded, empty handed, weaponless]
  - [unconscious, ko, kod, kayo, uncon, knockout, knocked out, pass out, black out, faint, unconsciousness, out cold,
    senseless, comatose, asleep, swoon, lights out, sleep, koed]
  - [untrained, unskilled, novice, rookie, beginner, newbie, noob, newb, peasant, layman, inexperienced]
  - [vitals, heart, lung, kidney, liver, organs, solar plexus, vital, guts, innards, abdomen, spleen, sternum,
    diaphragm]
  - [wall, pillar, tree, pavement, concrete, countertop, desk, furniture, window, mirror, locker, sidewalk, asphalt,
    boulder, railing, bench]
  - [wil, will, willpower]
  - [win, won, beat, defeat]
  - [yard, yd, yds, meter, metre, hexes]
  - [zero, "0"]
not_covered:
  - title: Step
    pages: [B368]
    aliases: [take a step, step and attack, step distance]
    related: [retreat]
  - title: Flying tackle
    pages: [B372]
    aliases: [diving tackle]
    related: [slam]
  - title: Wild Swing
    pages: [B388]
    aliases: [attack behind me, swing blindly, wild attack]
    related: [facing]
  - title: Close combat
    pages: [B391]
    aliases: [enter his hex, share a hex, leave close combat, evading]
    related: [long-weapons-in-close-combat, grappling]
  - title: Visibility and darkness
    pages: [B394]
    aliases: [darkness penalty, fight in the dark, blind fighting, invisible, cannot see, can't see, low light, no light, night,
      fog, smoke, pitch black]
  - title: Mounted combat
    pages: [B396]
    aliases: [horse, horseback, cavalry, riding, lance charge, mount]
  - title: Striking to break a weapon
    pages: [B400]
    aliases: [strike at a weapon, attack his weapon, break his weapon, sunder]
    related: [disarm, striking-at-shields]
  - title: Bleeding
    pages: [B420]
    aliases: [blood loss, bleed out, stop the bleeding, bleeding roll]
    related: [losing-hp]
  - title: Recovering from unconsciousness
    pages: [B423]
    aliases: [wake up, regain consciousness, come round, how long unconscious, revive]
    related: [losing-hp]
  - title: First aid
    pages: [B424]
    aliases: [bandage, healing, medic, patch up, recover hp, treat wounds]
  - title: Triangle Choke
    pages: [MA79]
    aliases: [leg choke, choke with my legs]
    related: [grappling]
  - title: Roll with Blow
    pages: [MA87]
    aliases: [roll with the punch, ride the blow]
  - title: Who Draws First
    pages: [MA103]
    aliases: [quick draw duel, standoff, showdown]
    related: [fast-draw, turn-order]
  - title: Multiple Attacks
    pages: [MA126]
    aliases: [more than two attacks, how many attacks per turn]
    related: [rapid-strike, extra-attack]
  - title: Giant Step, Great Lunge, Heroic Charge, Rapid Recovery
    pages: [MA131]
    aliases: [giant step, great lunge, heroic charge, rapid recovery]
    related: [extra-effort]
  - title: Styles
    pages: [MA140]
    aliases: [martial arts styles, style familiarity, style perks, aikido, capoeira, krav maga, taekwondo, wing chun,
      jujutsu, muay thai style]
