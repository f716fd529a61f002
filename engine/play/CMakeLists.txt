target_sources(yendor_engine PRIVATE
  casting.cpp doors.cpp effects_drains.cpp effects_sorcery.cpp elements.cpp hoards.cpp recovery.cpp reputation.cpp
  footing.cpp vitality.cpp waters.cpp
  aims.cpp answers.cpp belongings.cpp bones.cpp bones_text.cpp combat.cpp command.cpp conditions.cpp course.cpp
  death.cpp deliveries.cpp digging.cpp effects.cpp effects_body.cpp effects_gear.cpp effects_items.cpp effects_knowledge.cpp
  effects_objects.cpp effects_presence.cpp escort.cpp fetters.cpp game.cpp habits.cpp hero_actions.cpp hero_map.cpp
  hero_view.cpp item_actions.cpp keepers.cpp meals.cpp minds.cpp movement.cpp narrator.cpp new_hero.cpp percept.cpp
  pets.cpp phrasebook.cpp pursuit.cpp refusals.cpp rolls.cpp scene.cpp segments.cpp senses.cpp shops.cpp steps.cpp
  summary.cpp tasks.cpp throwing.cpp turn.cpp upkeep.cpp weapons.cpp wishes.cpp writings.cpp)
target_sources(yendor_engine PRIVATE counter.cpp houses.cpp journal.cpp market.cpp quests.cpp town.cpp)

target_sources(yendor_engine PRIVATE
  callings.cpp effects_mischief.cpp guises.cpp looting.cpp retreats.cpp routes.cpp tolls.cpp wits.cpp)

target_sources(yendor_engine PRIVATE bodies.cpp compulsions.cpp effects_violence.cpp lessons.cpp patches.cpp wards.cpp)

target_sources(yendor_engine PRIVATE effects_wizardry.cpp wizardry.cpp)

target_sources(yendor_engine PRIVATE crafts.cpp effects_crafts.cpp recollection.cpp)

target_sources(yendor_engine PRIVATE chase.cpp gates.cpp journeys.cpp kept_levels.cpp wayfinding.cpp)

target_sources(yendor_engine PRIVATE spectacles.cpp)
