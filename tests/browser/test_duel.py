def test_each_duelist_defends_against_what_the_other_strikes_with(player):
    player.open("calculators/gurps/duel/").choose("fighter", "Boxer").choose("foe", "Guard")
    player.has(defense=9, foe_dr=4)
    player.sees("The foe is likelier to win")
    player.choose("foe", "Wrestler").has(defense=10, foe_dr=0)
