target_sources(yendor_engine PRIVATE
  # What a player of the engine uses: the game, its commands and events, and what the hero knows.
  aims.cpp command.cpp counter.cpp game.cpp hero_map.cpp hero_view.cpp journal.cpp narrator.cpp percept.cpp
  phrasebook.cpp senses.cpp spectacles.cpp summary.cpp

  # The scene that every rule is handed, and the phases of a turn.
  turn/occupancy.cpp turn/recovery.cpp turn/scene.cpp turn/tasks.cpp turn/turn.cpp turn/upkeep.cpp

  # The hero's commands: why each is refused, and what it does.
  hero/answers.cpp hero/casting.cpp hero/hero_actions.cpp hero/meals.cpp hero/new_hero.cpp
  hero/recollection.cpp hero/refusals.cpp hero/reputation.cpp hero/steps.cpp hero/wizardry.cpp

  # Blows, saves, wounds and deaths.
  combat/bodies.cpp combat/combat.cpp combat/death.cpp combat/elements.cpp combat/hoards.cpp
  combat/lessons.cpp combat/rolls.cpp combat/wards.cpp combat/weapons.cpp

  # The vocabulary: how a power finds its targets, and what each effect does to them.
  effects/body.cpp effects/compulsions.cpp effects/conditions.cpp effects/crafts.cpp effects/deliveries.cpp
  effects/drains.cpp effects/effects.cpp effects/gear.cpp effects/items.cpp effects/knowledge.cpp
  effects/mischief.cpp effects/objects.cpp effects/presence.cpp effects/sorcery.cpp effects/violence.cpp
  effects/wizardry.cpp

  # What monsters notice, decide and do.
  monsters/callings.cpp monsters/guises.cpp monsters/habits.cpp monsters/looting.cpp monsters/minds.cpp
  monsters/pets.cpp monsters/pursuit.cpp monsters/retreats.cpp monsters/routes.cpp monsters/segments.cpp
  monsters/tolls.cpp monsters/vitality.cpp monsters/wits.cpp

  # Items changing hands, being used, and being made.
  items/belongings.cpp items/crafts.cpp items/fetters.cpp items/item_actions.cpp items/throwing.cpp
  items/wishes.cpp

  # Steps, and the doors, water, patches and words that they meet.
  ground/digging.cpp ground/doors.cpp ground/footing.cpp ground/movement.cpp ground/patches.cpp
  ground/waters.cpp ground/writings.cpp

  # From level to level: stairs, gates, bones and the chase.
  travel/bones.cpp travel/bones_text.cpp travel/chase.cpp travel/course.cpp travel/gates.cpp
  travel/journeys.cpp travel/kept_levels.cpp travel/wayfinding.cpp

  # Shops, the town and its quests.
  trade/escort.cpp trade/houses.cpp trade/keepers.cpp trade/market.cpp trade/quests.cpp trade/shops.cpp
  trade/town.cpp)

# It names every effect's function, none of which may then be defined in the same unit.
set_source_files_properties(effects/effects.cpp TARGET_DIRECTORY yendor_engine PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
