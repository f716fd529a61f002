target_sources(yendor_engine PRIVATE
  aims.cpp belongings.cpp combat.cpp command.cpp conditions.cpp course.cpp deliveries.cpp effects.cpp effects_body.cpp
  effects_items.cpp effects_knowledge.cpp effects_presence.cpp game.cpp hero_actions.cpp hero_map.cpp
  hero_view.cpp minds.cpp movement.cpp narrator.cpp new_hero.cpp percept.cpp phrasebook.cpp refusals.cpp scene.cpp
  senses.cpp summary.cpp tasks.cpp turn.cpp upkeep.cpp)
