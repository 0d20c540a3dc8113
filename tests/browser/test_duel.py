def test_each_duelist_defends_against_what_the_other_strikes_with(visitor):
    visitor.open("calculators/gurps/duel/").choose("fighter", "Boxer").choose("foe", "Guard")
    visitor.has(defense=9, foe_dr=4)
    visitor.sees("The foe is likelier to win")
    visitor.choose("foe", "Wrestler").has(defense=10, foe_dr=0)
