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
  parallel.cpp
  sampled_frequency.cpp
  solver.cpp
  survey.cpp
  trial.cpp
  sim/batch.cpp
  sim/contrast.cpp
  sim/dial.cpp
  sim/game_runner.cpp
  sim/report_csv.cpp
  sim/results_file.cpp
  sim/results_tables.cpp
  sim/statistics.cpp
  sim/study.cpp
  sim/tally.cpp
  sim/wording.cpp)
