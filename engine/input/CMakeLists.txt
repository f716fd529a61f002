target_sources(yendor_engine PRIVATE
  activity.cpp controller.cpp information.cpp key.cpp order.cpp prompt.cpp question.cpp)
