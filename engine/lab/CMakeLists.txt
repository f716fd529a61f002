find_package(Threads REQUIRED)
target_link_libraries(yendor_engine PUBLIC Threads::Threads)
target_sources(yendor_engine PRIVATE
  arena.cpp
  contender.cpp
  duel.cpp
  footprint.cpp
  item_frequency.cpp
  monster_frequency.cpp
  openings.cpp
  outfit.cpp
  sampled_frequency.cpp
  solver.cpp
  survey.cpp
  trial.cpp)

# Games by the auto-player, and what they show.
target_sources(yendor_engine PRIVATE
  batch.cpp contrast.cpp dial.cpp game_result.cpp report_csv.cpp results_file.cpp results_tables.cpp statistics.cpp
  study.cpp tally.cpp wording.cpp)
