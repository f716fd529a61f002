target_sources(yendor_engine PRIVATE
  appearances.cpp drawn.cpp essentials.cpp levels.cpp rooms.cpp spawn.cpp stocking.cpp tunnels.cpp vaults.cpp)
