title: Grappling
names: [Grappling]
section: injury
pages: [B370-371, B436]
aliases: [grapple, grab, hold someone, seize, wrestle, let go, grapple penalty to dx, "-4 dx", start a grapple,
  bear hug, attack while grappled, grab an arm, grab his leg, grapple roll, hold him still, release, grapple the neck]
summary: Take hold of a foe to hamper them, and then bring them down, pin them or strangle them.

numbers:
  two_handed_hold: 5
  one_handed_strangle: -5
  strangle_fp: 1
  pin_more_free_hands: 3
  pin_hold: 10
  one_handed_pin_hold: 5
  stunned_pin_hold: -4
  seconds_between_pin_escapes: 10
  choke_hold_from_judo: -2
  choke_hold_from_wrestling: -3

play:
  moves:
    grapple: {shape: grapple, does: takes a hold, needs: [free_hand]}
    takedown:
      shape: contest
      does: one of you falls
      needs: [hold, upright_foe]
      contest: {yours: [wrestling_st, grappling], theirs: [wrestling_st, grappling], punishes_recklessness: true}
      on_win: [falls]
      loser_falls: true
    pin:
      shape: contest
      does: leaves them helpless
      needs: [hold, lying_foe, unpinned_foe]
      contest: {yours: [pinning], theirs: [pinning], is_regular: true, punishes_recklessness: true}
      on_win: [pinned]
    strangle:
      shape: contest
      does: damage to the neck
      needs: [hold_there]
      targets: [neck]
      contest: {yours: [strangling], theirs: [wrestling_st, ht], ruling: grappling.when_fp_go}
      on_win: [strangled]
    break_free:
      shape: contest
      does: ends their hold on you
      needs: [held]
      contest: {yours: [wrestling_st], theirs: [grip]}
      on_win: [lets_go]

glance:
  Grab: DX, Judo, Sumo or Wrestling; any defense; no damage
  Break free: Quick Contest of ST; holder {{ two_handed_hold|signed }} with two hands †
  Takedown: Quick Contest; best of ST, DX, skill †
  Strangle: ST against ST or HT; the margin is damage to the neck

steps:
  - >-
    **Attack with a free hand,** at DX, Judo, Sumo Wrestling or Wrestling. The foe may use any defense, and a hit does
    no damage.
  - >-
    **The victim is at {{ rules.defense_while_grappling.dx|signed }} DX,** attacks included. A hold on the torso affects
    all that they do; any other hold, only what uses that part. They cannot attack with a limb that you hold,
    and have [[while-grappled|fewer maneuvers]].
  - "**You cannot parry** with an arm that is holding on. It costs nothing to let go."

parts:
  - title: Breaking Free
    names: [break free]
    aliases: [break free, escape a grapple, get out of a hold, escape a hold, get loose, slip out, break a grip,
      break away, pull free, shake him off, escape, contest to escape, st roll to escape]
    summary: To get loose, win a Quick Contest of ST.
    text: >-
      A holder who uses both hands gets {{ two_handed_hold|signed }}. † The ST bonus from Wrestling or Sumo applies. †
  - title: Takedown
    names: [takedown]
    aliases: [take down, drag to the ground, wrestle down, take him to the ground, bring him down, double leg,
      pull him down, sprawl, single leg]
    summary: Win a Quick Contest, and your foe falls.
    text: >-
      Each side rolls the highest of ST, DX and grappling skill. If you lose, you are the one who falls, and on a tie
      nothing happens. †
  - title: Pin
    aliases: [pin down, hold down, pinned, immobilize, sit on him, pin to the ground]
    summary: Win a Regular Contest of ST against a foe who is down.
    glance:
      Regular Contest of ST: >-
        {{ pin_more_free_hands|signed }} for more free hands †; {{ rules.size_modifier.pin_per_level|signed }} for each SM
        larger
    text: >-
      Each of you rolls once a turn, until one succeeds while the other fails. † If you win, the foe is helpless. †
  - title: Escaping a Pin
    aliases: [escape a pin, break a pin, get him off me]
    summary: A pinned fighter may try to break free once in {{ seconds_between_pin_escapes }} seconds. †
    text: >-
      The holder has {{ pin_hold|signed }} in the Quick Contest, or {{ one_handed_pin_hold|signed }} with one hand, and
      takes {{ stunned_pin_hold|signed }} if stunned. †
  - title: Strangling
    aliases: [strangle, throttle, squeeze the neck, suffocate, garrote,
      hands round his throat, strangle damage]
    summary: With the neck in your grip, squeeze it in a Quick Contest.
    steps:
      - Roll your ST, at {{ one_handed_strangle|signed }} with one hand, against the higher of the victim's ST and HT.
      - >-
        Your margin of victory is crushing damage. Take off DR, and then apply the neck's
        {{ rules.wounds_by_location.neck_percent.crushing|times }}.
      - If any got past DR, the victim also loses {{ strangle_fp }} FP each turn until they are free.
    text: A Choke Hold is a technique of its own.

rulings:
  - id: which_arm
    question: In a fight run here, which arm does a grapple catch, and which hand makes it?
    ruling: It catches the weapon arm first. A one-handed hold is made with the other hand, if that has no shield.
    why: The site does not ask for left or right, and these are what each side would choose.
  - id: when_fp_go
    question: When does a strangled fighter lose each turn's FP?
    ruling: At the end of their own turn, if they are still held by the neck.
    why: The loss is for each turn until they are free, so they may try to break free first.
  - id: free_hands
    question: In a fight run here, which hands are free in a pin?
    ruling: Any that works, carries no shield, is not seized and holds nobody but the other fighter.
    why: A hand that already holds that fighter is at work on the pin.

examples:
  - title: A takedown
    calculator: attack
    inputs: {fighter: karateka, foe: wrestler, attack: Takedown}
    story: The karateka's best is Judo-14. The wrestler's is ST 14, with his bonus for Wrestling.
    expect: {contest: [14, 16]}
  - title: Breaking free
    calculator: attack
    inputs: {fighter: wrestler, foe: thug, attack: Break free}
    story: The thug (ST 12) has the wrestler in both hands.
    expect: {contest: [16, 17]}
  - title: A strangle
    calculator: attack
    inputs: {fighter: thug, foe: karateka, attack: Strangle}
    story: The thug (ST 12) has both hands round the neck of the karateka (ST 11, HT 11).
    expect: {contest: [12, 11]}
  - title: A pin
    calculator: attack
    inputs: {fighter: wrestler, foe: thug, attack: Pin}
    story: >-
      The wrestler (ST 14, and more for Wrestling) holds the thug (ST 12) on the ground. The pin comes this turn only if
      the wrestler's roll succeeds and the thug's fails.
    expect: {contest: [16, 12], p_lands: 0.2544582}

related: [defense-while-grappling, grab-and-smash, judo-throw, wrestling, quick-contest]
