target_sources(yendor_engine PRIVATE
  autoplay.cpp
  bot.cpp
  decision.cpp
  deductions.cpp
  deductions_odds.cpp
  encounters.cpp
  common/arithmetic.cpp
  common/signs.cpp
  common/tables.cpp
  crawl/moment.cpp
  crawl/questions.cpp
  crawl/tactics.cpp
  crawl/fighting/emergency.cpp
  crawl/fighting/evading.cpp
  crawl/fighting/fighting.cpp
  crawl/fighting/flight.cpp
  crawl/fighting/hunting.cpp
  crawl/fighting/prudence.cpp
  crawl/fighting/running.cpp
  crawl/fighting/spells.cpp
  crawl/fighting/struggling.cpp
  crawl/fighting/warding.cpp
  crawl/knowledge/atlas.cpp
  crawl/knowledge/atlas_clutter.cpp
  crawl/knowledge/atlas_features.cpp
  crawl/knowledge/danger.cpp
  crawl/knowledge/foes.cpp
  crawl/knowledge/itinerary.cpp
  crawl/knowledge/kit.cpp
  crawl/knowledge/layout.cpp
  crawl/knowledge/mind.cpp
  crawl/knowledge/mind_itinerary.cpp
  crawl/knowledge/spoiler.cpp
  crawl/knowledge/spoiler_items.cpp
  crawl/roaming/digging.cpp
  crawl/roaming/exploring.cpp
  crawl/roaming/fetching.cpp
  crawl/roaming/lingering.cpp
  crawl/roaming/manners.cpp
  crawl/roaming/secrets.cpp
  crawl/roaming/travel.cpp
  crawl/upkeep/care.cpp
  crawl/upkeep/experiments.cpp
  crawl/upkeep/gear.cpp
  crawl/upkeep/hauling.cpp
  crawl/upkeep/meals.cpp
  crawl/upkeep/shopping.cpp
  delve/almanac.cpp
  delve/battle.cpp
  delve/chart.cpp
  delve/delver.cpp
  delve/needs.cpp
  delve/odds.cpp
  delve/outfit.cpp
  delve/roaming.cpp
  delve/tactics.cpp
  delve/town.cpp
  delve/upkeep.cpp)

# The auto-player, exploring and the solver weigh their choices in floating point. Without fused operations, every
# processor rounds them alike.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(yendor_engine PRIVATE -ffp-contract=off)
endif()
