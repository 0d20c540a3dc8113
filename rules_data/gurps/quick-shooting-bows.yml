title: Quick-Shooting Bows
section: ranged-options
optional: true
one_source: true
pages: [MA119-120]
aliases: [fast archery, shoot every turn, rapid fire bow, quick shot, heroic archer, arrows faster]
summary: Shoot a bow faster by making two Bow rolls at a penalty.

numbers:
  penalty: -6
  penalty_with_one_advantage: -3
  penalty_with_both_advantages: -1

glance:
  Two Bow rolls: >-
    {{ penalty|signed }}; {{ penalty_with_one_advantage|signed }} with Heroic Archer or Weapon Master;
    {{ penalty_with_both_advantages|signed }} with both
