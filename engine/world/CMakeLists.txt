target_sources(yendor_engine PRIVATE
  creature.cpp level.cpp map.cpp naming.cpp sight.cpp snapshot.cpp soundness.cpp stats.cpp)
