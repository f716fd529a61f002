find_package(Threads REQUIRED)
target_link_libraries(yendor_engine PUBLIC Threads::Threads)
target_sources(yendor_engine PRIVATE
  arena.cpp
  contender.cpp
  duel.cpp
  footprint.cpp
  item_frequency.cpp
  monster_frequency.cpp
  survey.cpp
  trial.cpp)
