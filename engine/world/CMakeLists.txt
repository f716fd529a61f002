target_sources(yendor_engine PRIVATE
  burden.cpp creature.cpp geography.cpp grouping.cpp map.cpp naming.cpp prowess.cpp sight.cpp snapshot.cpp soundness.cpp
  stats.cpp ways.cpp)
