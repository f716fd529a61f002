// Remakes imoria_victory.txt.
#include "tests/play/imoria_victory.h"
#include "tests/play/recorder.h"

int main() {
    using namespace yendor::test;
    return recordShortestWin(championsReturn, imoriaVictoryFile);
}
