#pragma once

#include "tests/input/playing.h"

#include <QTest>

namespace yendor::test {

inline void revealTraps(GameState& state) {
    for (Trap& trap : state.level.edit().traps)
        trap.found = true;
}

/// One command of exploring, or one press of its key.
inline void exploreAStep(Player& player) {
    if (player.controller.busy(player.view()))
        player.advance();
    else
        player.perform(Action::Explore);
}

} // namespace yendor::test

/// The cases on drawn levels are in exploring_test.cpp, and those on generated ones in exploring_seeds.cpp.
class ExploringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsACorridorAndStopsOnceForEachNewThing();
    void itSweepsADarkRoomBeforeItLeaves();
    void itLeavesWhatWasDroppedAndFetchesWhatWasShot();
    void itGivesUpOnWhatItCannotCarry();
    void itPicksNothingUpIfToldNotTo();
    void itTakesNothingFromAShop();
    void aSleeperIsToldOfOnceAndThenPassed();
    void aHunterIsRefusedOnceFromAfarAndAlwaysFromNear();
    void oneThatHangsBackDoesNotLockTheKey();
    void itNamesWhatBlocksTheOnlyWay_data();
    void itNamesWhatBlocksTheOnlyWay();
    void askedAgainItPushesAndWades_data();
    void askedAgainItPushesAndWades();
    void askedAgainItSearchesADeadEnd();
    void itOpensDoors();
    void itWaitsForAPetAndNeverStrikesIt();
    void itCrossesNoBridgeUnpaid();
    void itKnocksAtNoDoorInTown();
    void itStrugglesOutOfATrap();
    void itRefusesToGamble_data();
    void itRefusesToGamble();
    void aResumedGameDoesNotWalkItsCorridorsAgain();

    void travelGoesRoundAKnownTrap();
    void travelGoesAsNearAsItCan();
    void travelCrossesADarkRoomThatTheMapHasNotKept();
    void travelTakesOneStepWithAnEnemyInView();
    void theStairsKeysTravelOnlyWithTheComforts();
    void interactingSuitsThePlace();
    void restingEndsHealedAndSaysWhyNot();
    void aRunSaysWhatIsInItsWay();

    void exploringEndsWithAllSeenAndNoTrapTrodden_data() { addPacks(); }
    void exploringEndsWithAllSeenAndNoTrapTrodden();
    void exploringAloneFindsTheWayDown_data() { addPacks(); }
    void exploringAloneFindsTheWayDown();
    void whatIsHiddenChangesNoCommand_data() { addPacks(); }
    void whatIsHiddenChangesNoCommand();
    void exploringEndsThoughTheMapFades();
    void amongMonstersEveryStopIsExplained_data() { addPacks(); }
    void amongMonstersEveryStopIsExplained();

private:
    static void addPacks();
};
