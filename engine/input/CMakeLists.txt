target_sources(yendor_engine PRIVATE
  activity.cpp casting.cpp controller.cpp fatal_acts.cpp information.cpp key.cpp key_hints.cpp key_presets.cpp keymap.cpp needs.cpp order.cpp order_prompts.cpp perils.cpp prompt.cpp
  question.cpp trading.cpp trek.cpp vigil.cpp)

target_sources(yendor_engine PRIVATE
  details.cpp gear.cpp recall_text.cpp onlooker.cpp recall.cpp telltales.cpp effect_text.cpp)
