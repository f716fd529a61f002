target_sources(yendor_engine PRIVATE changes.cpp dossier.cpp excerpt.cpp facts.cpp meddling.cpp repacking.cpp ties.cpp)
