// Remakes hack_victory.txt.
#include "tests/play/hack_victory.h"
#include "tests/play/recorder.h"

int main() {
    using namespace yendor::test;
    return recordShortestWin(veteransGame, hackVictoryFile);
}
