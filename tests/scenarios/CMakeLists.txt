yendor_test(scenarios SOURCES measures.cpp scenario.cpp trial.cpp vocabulary.cpp)
yendor_test(spoiler)
