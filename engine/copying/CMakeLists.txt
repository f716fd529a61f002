target_sources(yendor_engine PRIVATE
  caveats.cpp copy.cpp fit_item.cpp fit_monster.cpp matches.cpp porter.cpp scales.cpp)
