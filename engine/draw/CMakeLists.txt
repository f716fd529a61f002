target_sources(yendor_engine PRIVATE capture.cpp clips.cpp corridor.cpp drawing.cpp gate_edits.cpp gate_graph.cpp
  inks.cpp planning.cpp strokes.cpp)
