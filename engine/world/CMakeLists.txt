target_sources(yendor_engine PRIVATE
  creature.cpp map.cpp naming.cpp sight.cpp snapshot.cpp soundness.cpp stats.cpp ways.cpp)
