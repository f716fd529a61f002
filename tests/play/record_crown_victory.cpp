// Remakes crown_victory.txt.
#include "tests/play/crown_victory.h"
#include "tests/play/recorder.h"

int main() {
    using namespace yendor::test;
    return recordShortestWin(crownGame, crownVictoryFile, 1);
}
