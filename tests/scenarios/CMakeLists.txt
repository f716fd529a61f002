yendor_test(scenarios SOURCES measures.cpp scenario.cpp settings.cpp trial.cpp vocabulary.cpp)
yendor_test(spoiler)
