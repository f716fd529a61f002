target_sources(yendor_engine PRIVATE
  controller.cpp
  key.cpp
  key_hints.cpp
  key_presets.cpp
  keymap.cpp
  prompt.cpp
  activities/activity.cpp
  activities/bearings.cpp
  activities/excursion.cpp
  activities/exploring.cpp
  activities/hiding_places.cpp
  activities/lookout.cpp
  activities/pathfinder.cpp
  activities/resting.cpp
  activities/stops.cpp
  activities/travel.cpp
  activities/trek.cpp
  activities/vigil.cpp
  describe/details.cpp
  describe/discoveries.cpp
  describe/effect_text.cpp
  describe/information.cpp
  describe/outfitter.cpp
  describe/surroundings.cpp
  lookup/ahead.cpp
  lookup/at_hand.cpp
  lookup/perils.cpp
  lookup/places.cpp
  orders/casting.cpp
  orders/cell_deeds.cpp
  orders/fatal_acts.cpp
  orders/interaction.cpp
  orders/item_deeds.cpp
  orders/needs.cpp
  orders/order.cpp
  orders/order_prompts.cpp
  orders/question.cpp
  orders/targets.cpp
  orders/trading.cpp
  recall/onlooker.cpp
  recall/recall.cpp
  recall/recall_text.cpp
  recall/telltales.cpp)

# It uses the words for effects bare, and some are also the names of its neighbours' types.
set_source_files_properties(describe/effect_text.cpp TARGET_DIRECTORY yendor_engine PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
