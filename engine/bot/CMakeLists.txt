set(sources
  atlas.cpp atlas_clutter.cpp atlas_features.cpp autoplay.cpp bot.cpp care.cpp danger.cpp decision.cpp deductions.cpp digging.cpp
  emergency.cpp encounters.cpp errands.cpp evading.cpp experiments.cpp exploring.cpp fetching.cpp fighting.cpp
  flight.cpp foes.cpp gear.cpp hauling.cpp hunting.cpp itinerary.cpp kit.cpp layout.cpp lingering.cpp manners.cpp matching.cpp meals.cpp mind.cpp
  prudence.cpp questions.cpp running.cpp secrets.cpp shopping.cpp signs.cpp spells.cpp spoiler.cpp spoiler_items.cpp
  travel.cpp warding.cpp
  delve/almanac.cpp delve/battle.cpp delve/chart.cpp delve/delver.cpp delve/errands.cpp delve/needs.cpp
  delve/odds.cpp delve/outfit.cpp delve/roaming.cpp delve/tactics.cpp delve/upkeep.cpp)
target_sources(yendor_engine PRIVATE ${sources})

# The bot weighs its choices in floating point. Without fused operations, every processor rounds them alike.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(${sources} TARGET_DIRECTORY yendor_engine PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
endif()
