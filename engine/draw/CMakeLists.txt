target_sources(yendor_engine PRIVATE capture.cpp clips.cpp corridor.cpp drawing.cpp inks.cpp planning.cpp strokes.cpp)
